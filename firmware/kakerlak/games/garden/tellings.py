"""The twelve tales, retold a sentence at a time. Each sentence fits one screen."""

from kakerlak.ui.translation import N_

TELLINGS = {
    "basket": (
        N_("A girl in a red hood took a basket of cake to her grandmother."),
        N_("A sly wolf ran ahead, and hid in Grandmother's bed."),
        N_("What big ears he had, and what big teeth!"),
        N_("But a hunter came just in time, and they all had cake together."),
    ),
    "slipper": (
        N_("Cinderella had to sweep and scrub while her sisters went to the ball."),
        N_("Then magic gave her a golden dress, and she danced with the prince."),
        N_("At midnight she ran home, and lost one little shoe."),
        N_("It fitted nobody else, and that is how the prince found her again."),
    ),
    "house": (
        N_("Hansel and Gretel were lost in the deep, dark wood."),
        N_("They found a house made of gingerbread, and nibbled at the roof."),
        N_("A witch locked Hansel up, but clever Gretel set him free."),
        N_("Hand in hand they ran home, with their pockets full of pearls."),
    ),
    "tower": (
        N_("Rapunzel lived in a tall tower that had no door at all."),
        N_("Her golden hair was so long that it reached the ground."),
        N_("A prince heard her singing, and climbed all the way up."),
        N_("A witch sent them far apart, but her song brought them together again."),
    ),
    "apple": (
        N_("Snow White ran away from a jealous queen."),
        N_("Seven kind dwarfs made room for her in their tiny house."),
        N_("One bite of the queen's red apple, and she fell fast asleep."),
        N_("Then out popped the apple, and she woke up among her friends."),
    ),
    "frog": (
        N_("A princess dropped her golden ball into a deep well."),
        N_("A frog brought it back, and she promised to be his friend."),
        N_("So he hopped to the castle, and ate from her own plate."),
        N_("And what a surprise, the frog turned into a prince!"),
    ),
    "rose": (
        N_("A princess pricked her finger, and fell asleep for a hundred years."),
        N_("The king slept, the cook slept, and even the flies on the wall."),
        N_("Wild roses grew all over the castle."),
        N_("At last a prince came through, and everyone woke up for a party."),
    ),
    "cat": (
        N_("A poor boy had nothing in the world but a cat."),
        N_("The cat asked for a pair of boots, and marched off to a wizard's castle."),
        N_("He dared the wizard to turn into a mouse, and then he jumped!"),
        N_("So the boy got a castle, and the cat got cream every day."),
    ),
    "fish": (
        N_("A fisherman caught a talking fish, and kindly let it go."),
        N_("The fish gave his wife a house, then a castle, and then a crown."),
        N_("But when she wanted the sun and the moon, it all went away."),
        N_("They were back in their little hut, and they still had each other."),
    ),
    "star": (
        N_("A little girl had only her clothes and a piece of bread."),
        N_("She gave her bread to a hungry man, and her coat to a cold child."),
        N_("That night, the stars came falling down as shining coins."),
        N_("She caught them in her dress, and was never cold or hungry again."),
    ),
    "scissors": (
        N_("A little tailor hit seven flies with just one slap."),
        N_("He felt so brave that he went out and met a giant."),
        N_("He squeezed a cheese until it dripped, and the giant thought it was a stone!"),
        N_("The giant ran away, and the clever tailor became king."),
    ),
    "goose": (
        N_("A boy shared his lunch with an old man, and was given a golden goose."),
        N_("Everyone who touched it got stuck, one behind the other."),
        N_("The whole line wobbled past a princess who had never laughed."),
        N_("She laughed and laughed, and the boy was her friend for ever."),
    ),
}
"""By the name of the tale's emblem."""
