"""Two tunes of sixteen bars, each arranged three ways. Both are in C, as the effects are."""

from assets.music.band import (
    Part,
    Piece,
    accompany,
    bass,
    hummed,
    kalimba,
    marimba,
    music_box,
    plucked,
    shaker,
)


def _bars(lines: str) -> list[str]:
    return [bar.strip() for line in lines.strip().splitlines() for bar in line.split("|")]


# A calypso: a question, its answer, a call across the water, and the answer again.
ISLAND = _bars("""
    E5 -  G5 E5 -  C5 D5 E5 | F5 -  A5 F5 -  -  .  .
    D5 -  F5 D5 -  B4 C5 D5 | E5 -  G5 E5 -  -  .  .
    E5 -  G5 E5 -  C5 E5 G5 | A5 -  C6 A5 -  F5 G5 A5
    G5 -  F5 D5 -  B4 D5 -  | C5 -  -  -  .  .  .  .
    .  A5 A5 A5 C6 -  A5 -  | .  G5 G5 G5 C6 -  G5 -
    .  F5 F5 F5 A5 -  G5 F5 | E5 -  -  D5 -  -  .  .
    E5 -  G5 E5 -  C5 E5 G5 | A5 -  C6 A5 -  F5 G5 A5
    G5 -  B5 G5 -  F5 D5 -  | C5 -  -  -  .  G4 C5 D5
""")
# A second player fills the tune's rests.
ISLAND_REPLIES = _bars("""
    .  .  .  .  .  .  .  .  | .  .  .  .  .  C6 A5 C6
    .  .  .  .  .  .  .  .  | .  .  .  .  .  C6 G5 C6
    .  .  .  .  .  .  .  .  | .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  | .  .  E5 G5 C6 E6 C6 G5
    F6 -  .  .  .  .  .  .  | E6 -  .  .  .  .  .  .
    D6 -  .  .  .  .  .  .  | .  .  .  .  .  G5 B5 D6
    C6 -  .  .  .  .  .  .  | .  .  .  .  .  .  .  .
    .  .  .  .  .  .  .  .  | .  .  E6 C6 G5 .  .  .
""")
SUNNY = "C F G7 C  C F G7 C  F C Dm G7  C F G7 C"
CLOUDY = "Am Dm G7 C  Am F G7 Am  F C Dm G7  Am F G7 C"

# A waltz that climbs the stairs, pauses, climbs higher, and settles.
CRADLE = _bars("""
    E5 -  G5 -  C6 -  | B5 -  -  A5 G5 -  | A5 -  F5 -  A5 -  | G5  -  -  -  .  .
    F5 -  A5 -  D6 -  | C6 -  -  G5 E5 -  | F5 -  E5 -  C5 -  | D5  -  -  -  .  .
    E5 -  G5 -  C6 -  | E6 -  -  D6 B5 -  | C6 -  A5 -  F5 -  | Ab5 -  -  -  C6 -
    G5 -  E5 -  C6 -  | F5 -  A5 -  D6 -  | B5 -  -  G5 A5 B5 | C6  -  -  -  .  .
""")
TIPTOE = [bar.replace("-", ".") for bar in CRADLE]
PEEKABOO = _bars("""
    . . . . . . | . . . . . . | . . . . . . | . . G6 . E6 .
    . . . . . . | . . . . . . | . . . . . . | . . G6 F6 D6 B5
    . . . . . . | . . . . . . | . . . . . . | . . F6 . .  .
    . . . . . . | . . . . . . | . . . . . . | . . G6 E6 C6 G5
""")
ROCKING = "C Em F C  Dm C F G7  C Em F Fm  C Dm G7 C"

PIECES = {
    "dodo-easy": Piece(
        104,
        [
            Part(kalimba, 1, ISLAND),
            Part(marimba, 0.24, accompany(SUNNY, ". . 3+4 . . . 4+5 .")),
            Part(bass, 0.42, accompany(SUNNY, "1 - - - 2 - - -")),
        ],
    ),
    "dodo-busy": Piece(
        124,
        [
            Part(marimba, 1, ISLAND),
            Part(kalimba, 0.45, ISLAND_REPLIES),
            Part(plucked, 0.26, accompany(SUNNY, ". 3+5 . 4+5 . 3+5 . 4+5")),
            Part(bass, 0.45, accompany(SUNNY, "1 - - 2 - - 1 -")),
            Part(shaker, 0.13, accompany(SUNNY, ". 1 . 1 . 1 . 1")),
        ],
    ),
    "dodo-close": Piece(
        148,
        [
            Part(marimba, 1, ISLAND),
            Part(kalimba, 0.5, ISLAND_REPLIES),
            Part(plucked, 0.45, accompany(CLOUDY, "3 5 4 5 3 5 4 5")),
            Part(bass, 0.48, accompany(CLOUDY, "1 . 1 . 2 . 1 2")),
            Part(shaker, 0.2, accompany(CLOUDY, "1 1 1 1 1 1 1 1")),
        ],
        echo=0.14,
    ),
    "doudou-day": Piece(
        126,
        [
            Part(music_box, 1, TIPTOE),
            Part(music_box, 0.45, PEEKABOO),
            Part(plucked, 0.28, accompany(ROCKING, ". . 3+4 . 4+5 .")),
            Part(bass, 0.55, accompany(ROCKING, "1 . . . . .")),
        ],
    ),
    "doudou-dusk": Piece(
        96,
        [
            Part(music_box, 1, CRADLE),
            Part(kalimba, 0.3, accompany(ROCKING, ". 3 4 5 4 3")),
            Part(bass, 0.42, accompany(ROCKING, "1 - - - - -")),
        ],
        echo=0.28,
    ),
    "doudou-night": Piece(
        74,
        [
            Part(music_box, 1, CRADLE),
            Part(hummed, 0.09, accompany(ROCKING, "3+4+5 - - - - -")),
            Part(bass, 0.34, accompany(ROCKING, "1 - - - - -")),
        ],
        echo=0.35,
    ),
}
