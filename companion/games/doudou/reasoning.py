"""What follows from an answer, in a child's words. It is given only what everyone has seen."""

from companion.games.doudou.looks import PIECES, Looks, kind_of
from companion.games.doudou.phrases import Say
from companion.games.doudou.rules.evidence import Evidence
from companion.games.doudou.rules.tiles import About

_ONLY_THAT_ONE = {
    About.DOUDOU: (Say.OTHERS_SLEEP, Say.FLIP_OTHER_DOUDOUS),
    About.HIDEAWAY: (Say.NOWHERE_ELSE, Say.FLIP_OTHER_HIDEAWAYS),
}


def reasoning(before: Evidence, after: Evidence, looks: Looks, has_real_pieces: bool) -> list[str]:
    answer = after.answers[-1]
    look, about = looks[answer.piece], kind_of(answer.piece)
    verdict = [Say.YES.words, look.statement] if answer.yes else [Say.NO.words, look.denial]
    left = [piece for piece in PIECES[about] if after.face_up(piece)]
    if len(left) == sum(map(before.face_up, PIECES[about])):
        return [*verdict, Say.NOTHING_NEW.words]
    if answer.yes:
        so, flip = (phrase.words for phrase in _ONLY_THAT_ONE[about])
    else:
        so, flip = look.bedtime if about is About.DOUDOU else Say.NOT_THERE.words, Say.FLIP_IT.words
    phrases = [*verdict, so, flip] if has_real_pieces else [*verdict, so]
    if len(left) == 1 and not answer.yes:
        phrases += [Say.ONLY_ONE_LEFT.words, looks[left[0]].statement]
    return phrases
