"""The twelve tales: what each page bears, and its telling."""

from dataclasses import dataclass

from kakerlak.ui.translation import N_

SENTENCES = 4
"""How many sentences each tale has."""


@dataclass(frozen=True, kw_only=True)
class Tale:
    """A tale. `key` names its picture and its telling, and `emblem` the thing on its halves.

    No emblem is an animal that somebody can play as. Each of the `sentences` fits one screen.
    """

    key: str
    emblem: str
    title: str
    name: str
    question: str
    sentences: tuple[str, ...]


TALES = {
    1: Tale(
        key="basket",
        emblem="basket",
        title=N_("Little Red Riding Hood"),
        name=N_("A basket."),
        question=N_("Where is the other basket?"),
        sentences=(
            N_("A girl in a red hood took a basket of cake to her grandmother."),
            N_("A sly wolf ran ahead, and hid in Grandmother's bed."),
            N_("What big ears he had, and what big teeth!"),
            N_("But a hunter came just in time, and they all had cake together."),
        ),
    ),
    2: Tale(
        key="slipper",
        emblem="slipper",
        title=N_("Cinderella"),
        name=N_("A shoe."),
        question=N_("Where is the other shoe?"),
        sentences=(
            N_("Cinderella had to sweep and scrub while her sisters went to the ball."),
            N_("Then magic gave her a golden dress, and she danced with the prince."),
            N_("At midnight she ran home, and lost one little shoe."),
            N_("It fitted nobody else, and that is how the prince found her again."),
        ),
    ),
    3: Tale(
        key="house",
        emblem="house",
        title=N_("Hansel and Gretel"),
        name=N_("A house."),
        question=N_("Where is the other house?"),
        sentences=(
            N_("Hansel and Gretel were lost in the deep, dark wood."),
            N_("They found a house made of gingerbread, and nibbled at the roof."),
            N_("A witch locked Hansel up, but clever Gretel set him free."),
            N_("Hand in hand they ran home, with their pockets full of pearls."),
        ),
    ),
    4: Tale(
        key="tower",
        emblem="tower",
        title=N_("Rapunzel"),
        name=N_("A tower."),
        question=N_("Where is the other tower?"),
        sentences=(
            N_("Rapunzel lived in a tall tower that had no door at all."),
            N_("Her golden hair was so long that it reached the ground."),
            N_("A prince heard her singing, and climbed all the way up."),
            N_("A witch sent them far apart, but her song brought them together again."),
        ),
    ),
    5: Tale(
        key="apple",
        emblem="apple",
        title=N_("Snow White"),
        name=N_("An apple."),
        question=N_("Where is the other apple?"),
        sentences=(
            N_("Snow White ran away from a jealous queen."),
            N_("Seven kind dwarfs made room for her in their tiny house."),
            N_("One bite of the queen's red apple, and she fell fast asleep."),
            N_("Then out popped the apple, and she woke up among her friends."),
        ),
    ),
    6: Tale(
        key="frog",
        emblem="well",
        title=N_("The Frog King"),
        name=N_("A well."),
        question=N_("Where is the other well?"),
        sentences=(
            N_("A princess dropped her golden ball into a deep well."),
            N_("A frog brought it back, and she promised to be his friend."),
            N_("So he hopped to the castle, and ate from her own plate."),
            N_("And what a surprise, the frog turned into a prince!"),
        ),
    ),
    7: Tale(
        key="rose",
        emblem="rose",
        title=N_("Sleeping Beauty"),
        name=N_("A flower."),
        question=N_("Where is the other flower?"),
        sentences=(
            N_("A princess pricked her finger, and fell asleep for a hundred years."),
            N_("The king slept, the cook slept, and even the flies on the wall."),
            N_("Wild roses grew all over the castle."),
            N_("At last a prince came through, and everyone woke up for a party."),
        ),
    ),
    8: Tale(
        key="cat",
        emblem="boot",
        title=N_("Puss in Boots"),
        name=N_("A boot."),
        question=N_("Where is the other boot?"),
        sentences=(
            N_("A poor boy had nothing in the world but a cat."),
            N_("The cat asked for a pair of boots, and marched off to a wizard's castle."),
            N_("He dared the wizard to turn into a mouse, and then he jumped!"),
            N_("So the boy got a castle, and the cat got cream every day."),
        ),
    ),
    9: Tale(
        key="fish",
        emblem="boat",
        title=N_("The Fisherman and His Wife"),
        name=N_("A boat."),
        question=N_("Where is the other boat?"),
        sentences=(
            N_("A fisherman caught a talking fish, and kindly let it go."),
            N_("The fish gave his wife a house, then a castle, and then a crown."),
            N_("But when she wanted the sun and the moon, it all went away."),
            N_("They were back in their little hut, and they still had each other."),
        ),
    ),
    10: Tale(
        key="star",
        emblem="star",
        title=N_("The Star Money"),
        name=N_("A star."),
        question=N_("Where is the other star?"),
        sentences=(
            N_("A little girl had only her clothes and a piece of bread."),
            N_("She gave her bread to a hungry man, and her coat to a cold child."),
            N_("That night, the stars came falling down as shining coins."),
            N_("She caught them in her dress, and was never cold or hungry again."),
        ),
    ),
    11: Tale(
        key="scissors",
        emblem="scissors",
        title=N_("The Brave Little Tailor"),
        name=N_("A pair of scissors."),
        question=N_("Where are the other scissors?"),
        sentences=(
            N_("A little tailor hit seven flies with just one slap."),
            N_("He felt so brave that he went out and met a giant."),
            N_("He squeezed a cheese until it dripped, and the giant thought it was a stone!"),
            N_("The giant ran away, and the clever tailor became king."),
        ),
    ),
    12: Tale(
        key="goose",
        emblem="goose",
        title=N_("The Golden Goose"),
        name=N_("A goose."),
        question=N_("Where is the other goose?"),
        sentences=(
            N_("A boy shared his lunch with an old man, and was given a golden goose."),
            N_("Everyone who touched it got stuck, one behind the other."),
            N_("The whole line wobbled past a princess who had never laughed."),
            N_("She laughed and laughed, and the boy was her friend for ever."),
        ),
    ),
}
"""By page number, which saves and events hold."""
