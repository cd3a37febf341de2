"""The pieces that have built-in art. Each has whole sentences, since articles and cases differ."""

from typing import NamedTuple

from companion.words import N_


class Wording(NamedTuple):
    name: str
    spoken_name: str
    """The name as it is said aloud, since a lone word is hard to catch by ear."""
    question: str
    statement: str
    denial: str
    bedtime: str = ""
    """What follows for a Doudou that is ruled out."""


DOUDOUS = {
    "teddy": Wording(
        N_("Teddy"),
        N_("The teddy."),
        N_("Is it the teddy?"),
        N_("It is the teddy!"),
        N_("Not the teddy!"),
        N_("So the teddy can go to sleep."),
    ),
    "lion": Wording(
        N_("Lion"),
        N_("The lion."),
        N_("Is it the lion?"),
        N_("It is the lion!"),
        N_("Not the lion!"),
        N_("So the lion can go to sleep."),
    ),
    "frog": Wording(
        N_("Frog"),
        N_("The frog."),
        N_("Is it the frog?"),
        N_("It is the frog!"),
        N_("Not the frog!"),
        N_("So the frog can go to sleep."),
    ),
    "rabbit": Wording(
        N_("Rabbit"),
        N_("The rabbit."),
        N_("Is it the rabbit?"),
        N_("It is the rabbit!"),
        N_("Not the rabbit!"),
        N_("So the rabbit can go to sleep."),
    ),
    "elephant": Wording(
        N_("Elephant"),
        N_("The elephant."),
        N_("Is it the elephant?"),
        N_("It is the elephant!"),
        N_("Not the elephant!"),
        N_("So the elephant can go to sleep."),
    ),
    "cat": Wording(
        N_("Cat"),
        N_("The cat."),
        N_("Is it the cat?"),
        N_("It is the cat!"),
        N_("Not the cat!"),
        N_("So the cat can go to sleep."),
    ),
    "dog": Wording(
        N_("Dog"),
        N_("The dog."),
        N_("Is it the dog?"),
        N_("It is the dog!"),
        N_("Not the dog!"),
        N_("So the dog can go to sleep."),
    ),
    "monkey": Wording(
        N_("Monkey"),
        N_("The monkey."),
        N_("Is it the monkey?"),
        N_("It is the monkey!"),
        N_("Not the monkey!"),
        N_("So the monkey can go to sleep."),
    ),
    "penguin": Wording(
        N_("Penguin"),
        N_("The penguin."),
        N_("Is it the penguin?"),
        N_("It is the penguin!"),
        N_("Not the penguin!"),
        N_("So the penguin can go to sleep."),
    ),
    "pig": Wording(
        N_("Pig"),
        N_("The pig."),
        N_("Is it the pig?"),
        N_("It is the pig!"),
        N_("Not the pig!"),
        N_("So the pig can go to sleep."),
    ),
    "sheep": Wording(
        N_("Sheep"),
        N_("The sheep."),
        N_("Is it the sheep?"),
        N_("It is the sheep!"),
        N_("Not the sheep!"),
        N_("So the sheep can go to sleep."),
    ),
    "giraffe": Wording(
        N_("Giraffe"),
        N_("The giraffe."),
        N_("Is it the giraffe?"),
        N_("It is the giraffe!"),
        N_("Not the giraffe!"),
        N_("So the giraffe can go to sleep."),
    ),
}
HIDEAWAYS = {
    "bed": Wording(
        N_("Bed"),
        N_("The little bed."),
        N_("Is it in the bed?"),
        N_("In the little bed!"),
        N_("Not in the bed!"),
    ),
    "toy-box": Wording(
        N_("Toy box"),
        N_("The toy box."),
        N_("Is it in the toy box?"),
        N_("In the toy box!"),
        N_("Not in the toy box!"),
    ),
    "cubes": Wording(
        N_("Cubes"),
        N_("The cubes."),
        N_("Is it behind the cubes?"),
        N_("Behind the cubes!"),
        N_("Not behind the cubes!"),
    ),
    "curtain": Wording(
        N_("Curtain"),
        N_("The curtain."),
        N_("Is it behind the curtain?"),
        N_("Behind the curtain!"),
        N_("Not behind the curtain!"),
    ),
    "wardrobe": Wording(
        N_("Wardrobe"),
        N_("The wardrobe."),
        N_("Is it in the wardrobe?"),
        N_("In the wardrobe!"),
        N_("Not in the wardrobe!"),
    ),
    "armchair": Wording(
        N_("Armchair"),
        N_("The armchair."),
        N_("Is it behind the armchair?"),
        N_("Behind the armchair!"),
        N_("Not behind the armchair!"),
    ),
    "basket": Wording(
        N_("Basket"),
        N_("The basket."),
        N_("Is it in the basket?"),
        N_("In the basket!"),
        N_("Not in the basket!"),
    ),
    "tent": Wording(
        N_("Tent"),
        N_("The tent."),
        N_("Is it in the tent?"),
        N_("In the tent!"),
        N_("Not in the tent!"),
    ),
    "bookshelf": Wording(
        N_("Bookshelf"),
        N_("The bookshelf."),
        N_("Is it behind the bookshelf?"),
        N_("Behind the bookshelf!"),
        N_("Not behind the bookshelf!"),
    ),
    "cushions": Wording(
        N_("Cushions"),
        N_("The cushions."),
        N_("Is it under the cushions?"),
        N_("Under the cushions!"),
        N_("Not under the cushions!"),
    ),
    "plant": Wording(
        N_("Plant"),
        N_("The plant."),
        N_("Is it behind the plant?"),
        N_("Behind the plant!"),
        N_("Not behind the plant!"),
    ),
    "door": Wording(
        N_("Door"),
        N_("The door."),
        N_("Is it behind the door?"),
        N_("Behind the door!"),
        N_("Not behind the door!"),
    ),
}

OTHER_BEDTIMES = (
    N_("So that one can have a nap."),
    N_("One Doudou less to look for. Good night!"),
    N_("So somebody else is hiding. Off to bed, little one!"),
)

# For pieces that an owner has named. We cannot know a name's gender, so these take no article.
NAMED_DOUDOU = Wording(
    "{name}",
    "{name}",
    N_("Is it {name}?"),
    N_("It is {name}!"),
    N_("It is not {name}!"),
    N_("So {name} can go to sleep."),
)
NAMED_HIDEAWAY = Wording(
    "{name}",
    "{name}",
    N_("The hideaway: {name}?"),
    N_("The hideaway: {name}!"),
    N_("Not this hideaway: {name}!"),
)
