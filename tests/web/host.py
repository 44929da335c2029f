import json


class Host:
    """Stands in for the page's JavaScript."""

    def __init__(self):
        self.events, self.sounds = [], []
        self.pixels = self.state = None
        self.keeps = 0

    def draw(self, width, height, rgba):
        self.pixels = width, height, rgba

    def show(self, state):
        self.state = json.loads(state)

    def play(self, frame, lead, samples):
        self.sounds.append((frame, lead, samples))

    def hear(self, event):
        self.events.append(json.loads(event))

    def keep(self):
        self.keeps += 1
