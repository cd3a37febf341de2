# Doodads.

# How long the Trade phase waits for the next trade. Write a time as 30, 30s, 0:30 or 1m.
trade_seconds: 30

# Market cards with no twin are sold together, as one mixed cluster, or apart, one by one.
solitary_cards: together

# The score counts the types that a player holds at the end (held), or has ever built (built).
score_types: held

# Change an ingredient's name to match your cards. Its id, on the left, stays.
# With a name of null, the table uses its own name, in the players' language.
# A stand-in is our guess at an ingredient that is not published.
ingredients:
  cabbage: {name: null}
  duct-tape: {name: null}
  toddler: {name: null}
  spring: {name: null}  # Stand-in
  magnet: {name: null}  # Stand-in
  sock: {name: null}  # Stand-in
  candle: {name: null}  # Stand-in
  balloon: {name: null}  # Stand-in

# The Dealer's cards, which `companion print` also prints, and whose recipes and FX the table can
# keep at the other levels. Everything in this part is a stand-in.
dealer:
  # Copies of each ingredient, for 2, 3, 4 and 5 players. More copies make a longer game.
  copies: [12, 13, 14, 15]

  things:
    whirligig: {name: null}
    honker: {name: null}
    snoozer: {name: null}
    zapper: {name: null}
  doodads:
    moon-hopper: {name: null}
    tea-robot: {name: null}
    cloud-catcher: {name: null}
    giggle-engine: {name: null}

  # Each game uses four of each list. An amount is 1 to 20, and an effect is one of:
  #   income       more dollars every turn
  #   discount     dollars off a harvest
  #   extra-cards  free cards with a harvest
  #   rebate       dollars back from the price of a cluster
  #   extra-dice   free dice with research
  #   consolation  dollars for a build that fails
  thing_fx:
    pocket-money: {name: null, effect: income, amount: 2}
    coupon: {name: null, effect: discount, amount: 2}
    green-fingers: {name: null, effect: extra-cards, amount: 1}
    haggler: {name: null, effect: rebate, amount: 2}
    spyglass: {name: null, effect: extra-dice, amount: 3}
    scrap-heap: {name: null, effect: consolation, amount: 4}
  doodad_fx:
    money-tree: {name: null, effect: income, amount: 5}
    golden-ticket: {name: null, effect: discount, amount: 6}
    bumper-crop: {name: null, effect: extra-cards, amount: 2}
    silver-tongue: {name: null, effect: rebate, amount: 6}
    crystal-ball: {name: null, effect: extra-dice, amount: 6}
    safety-net: {name: null, effect: consolation, amount: 6}
