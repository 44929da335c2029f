"""The window on SDL's dummy driver, and the real one under Xvfb."""

import os
import subprocess
from array import array
from contextlib import closing
from itertools import combinations, pairwise
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image, ImageGrab

from kakerlak.ui import palette
from kakerlak.ui.buttons import Button
from kakerlak.ui.scene import Scene
from kakerlak.ui.table import Side, Table, default_sides
from kakerlak.ui.translation import use_language
from kakerlak_sim.frontends.keys import seat_keys
from kakerlak_sim.frontends.window import gamepads, speaker
from kakerlak_sim.frontends.window.layout import BAR_HEIGHT, Layout
from kakerlak_sim.frontends.window.loop import Window
from kakerlak_sim.pictures import screenshot
from tests.programs import need
from tests.sim.scripting import (
    PATIENCE,
    SIM,
    dealt,
    eventually,
    image_rows,
    started,
    stored,
    unhurried,
    without_desktop,
)
from tests.sim.sitting import TWO_PEOPLE, Overheard, pass_time, until

SWITCHES = seat_keys(6)


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    session = Overheard(tmp_path, TWO_PEOPLE)
    window = Window(session, table=True)
    yield window
    window.close()
    session.close()


def closed(window):
    return [each for each in SWITCHES.values() if window.live.machine.board.is_closed(*each)]


def key(window, kind, name):
    scancode = getattr(pygame, f"KSCAN_{name}")
    window.handle(pygame.Event(kind, scancode=scancode, key=pygame.K_UNKNOWN, mod=0))
    pass_time(window.live, 0.05)


def area(rect):
    surface = pygame.display.get_surface().subsurface(rect)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def test_each_key_and_each_click_closes_its_own_switch(window):
    for name, switch in SWITCHES.items():
        key(window, pygame.KEYDOWN, name)
        assert closed(window) == [switch]
        key(window, pygame.KEYUP, name)
        position = tuple(map(round, window.view.position_of(switch)))
        for kind, expected in ((pygame.MOUSEBUTTONDOWN, [switch]), (pygame.MOUSEBUTTONUP, [])):
            window.handle(pygame.Event(kind, button=pygame.BUTTON_LEFT, pos=position))
            pass_time(window.live, 0.05)
            assert closed(window) == expected


@pytest.mark.parametrize("size", [(1400, 1000), (800, 600), (640, 480)])
def test_the_panel_is_pixel_exact_at_any_size(window, size):
    pygame.display.set_mode(size)
    window.handle(pygame.Event(pygame.WINDOWSIZECHANGED))
    until(window.live, "card")
    window.draw()
    shown = area(window.view.panel).resize((128, 64), Image.Resampling.NEAREST)
    assert image_rows(shown) == window.live.machine.board.picture().rows()


def test_a_button_lights_up_and_goes_out(window):
    def look():
        window.draw()
        return area(pygame.Rect(window.view.position_of(SWITCHES["G"]) - (20, 20), (40, 40)))

    dark = look()
    key(window, pygame.KEYDOWN, "G")
    assert sum(look().tobytes()) > sum(dark.tobytes())
    key(window, pygame.KEYUP, "G")
    assert look() == dark


@pytest.mark.parametrize("kind", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
def test_a_window_that_is_left_stops_the_clock_until_a_key_that_is_no_answer(window, kind):
    until(window.live, "card")
    window.handle(pygame.Event(kind))
    pass_time(window.live, 10)
    key(window, pygame.KEYDOWN, "K")
    assert not window.live.session.heard("answer")
    key(window, pygame.KEYDOWN, "I")
    assert until(window.live, "answer").fault is None


def function_key(window, name):
    window.handle(pygame.Event(pygame.KEYDOWN, scancode=0, key=getattr(pygame, f"K_{name}"), mod=0))
    window.draw()


@pytest.mark.parametrize("size", [(1280, 800), (700, 500), (1920, 1200)])
def test_the_stage_fills_the_window_with_what_the_driver_wrote(window, size):
    pygame.display.set_mode(size)
    until(window.live, "card")
    function_key(window, "F3")
    assert window.view.panel.width > 0.9 * size[0]
    shown = area(window.view.panel).resize((320, 180), Image.Resampling.NEAREST)
    assert shown.tobytes() == screenshot(window.live.machine.board.screen).tobytes()
    assert palette.rgb("r") in [colour for _, colour in shown.getcolors()]
    function_key(window, "F3")
    assert window.view.panel.width == 2 * window.view.panel.height


def test_the_bars_emblems_can_be_clicked_beneath_the_stage(window):
    function_key(window, "F3")
    until(window.live, "card")
    tomato = window.view._bar.places[Button.TOMATO].center
    window.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=tomato))
    assert until(window.live, "answer").word == "tomato"


def test_the_window_opens_on_a_stage_that_fills_it(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    with closing(Overheard(tmp_path, TWO_PEOPLE)) as session, closing(Window(session)) as window:
        panel = window.view.panel
        assert (panel.topleft, panel.width) == ((0, 0), pygame.display.get_window_size()[0])
        assert panel.size in [(320 * scale, 180 * scale) for scale in (2, 3, 4)]


class Offer(Scene):
    seat = 2
    chosen = None

    def draw_stage(self, canvas):
        canvas.touchable(100, 50, 1, 1, Button.PEPPER)
        canvas.touchable(101, 50, 1, 1, "choice")

    def touch(self, choice):
        self.chosen = choice


def test_the_mouse_holds_a_button_on_the_stage_and_makes_a_choice(window):
    def mouse(kind, x):
        panel = window.view.panel
        position = panel.x + x * panel.width // 320, panel.y + 50 * panel.width // 320
        window.handle(pygame.Event(kind, button=pygame.BUTTON_LEFT, pos=position))
        pass_time(window.live, 0.3)
        return closed(window)

    function_key(window, "F3")
    stack = window.live.machine.app.console.stack
    stack.open(Offer(stack))
    pass_time(window.live, 0.2)
    assert [window.live.is_touchable(x, 50) for x in (99, 100, 101)] == [False, True, True]
    assert mouse(pygame.MOUSEBUTTONDOWN, 100) == [(2, Button.PEPPER)]
    assert (mouse(pygame.MOUSEBUTTONUP, 100), stack.top.chosen) == ([], None)
    assert (mouse(pygame.MOUSEBUTTONDOWN, 101), stack.top.chosen) == ([], "choice")


@pytest.mark.parametrize("language", ["da", "nl", "de"])
def test_the_bar_holds_every_language(window, language):
    use_language(language)
    pygame.display.set_mode((960, 700))
    function_key(window, "F3")
    use_language("en")
    assert window.view._bar.places[Button.CAULIFLOWER].left > 0


def test_full_screen_and_back(window):
    size = pygame.display.get_window_size()
    function_key(window, "F11")
    assert pygame.display.is_fullscreen()
    function_key(window, "F11")
    assert (pygame.display.is_fullscreen(), pygame.display.get_window_size()) == (False, size)


def test_a_gamepad_comes_takes_a_seat_and_goes(window, monkeypatch):
    joystick = SimpleNamespace(get_instance_id=lambda: 42)
    pad = SimpleNamespace(as_joystick=lambda: joystick)
    monkeypatch.setattr(gamepads.controller, "Controller", lambda index: pad)
    window.handle(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=0))
    pass_time(window.live, 0.1)
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        window.handle(pygame.Event(kind, instance_id=42, button=pygame.CONTROLLER_BUTTON_Y))
        pass_time(window.live, 0.1)
    assert [each.pad for each in window.live.session.heard("pad")] == [1]
    window.handle(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=42))
    assert not window.live.machine.board.pads.plugged


@pytest.mark.parametrize(
    "sides", [*map(default_sides, range(2, 7)), *((side,) * 6 for side in Side)]
)
def test_nothing_overlaps_however_people_sit(sides):
    layout = Layout(Table(sides))
    parts = [layout.hub, *(pod.rect for pod in layout.pods)]
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
    assert all(map(layout.bounds.contains, parts))


@pytest.mark.parametrize("hz", [262, 1319, 3951])
def test_a_note_has_the_pin_s_pitch(hz):
    samples = array("h", speaker.square_wave(hz))
    rises = sum(a < 0 <= b for a, b in pairwise([*samples, samples[0]]))
    assert rises * speaker.RATE / len(samples) == pytest.approx(hz, rel=0.001)


def test_a_word_reaches_the_mixer(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    window = Window(Overheard(tmp_path, TWO_PEOPLE))
    function_key(window, "F4")
    until(window.live, "card")
    pass_time(window.live, 1.5)
    assert not pygame.mixer.get_busy()
    window.live.press("key", (1, Button.TOMATO))
    hz = until(window.live, "tone").hz
    assert pygame.mixer.Channel(0).get_sound().get_raw() == speaker.square_wave(hz)
    window.close()
    window.live.session.close()


def test_the_speakers_samples_reach_the_mixer_in_order_and_with_their_gaps(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    laptop, queued = speaker.Speaker(), []
    channel = SimpleNamespace(get_queue=lambda: None, queue=lambda s: queued.append(s.get_raw()))
    monkeypatch.setattr(pygame.mixer, "Channel", lambda number: channel)
    pieces = [bytes([step + 1, 0]) * 192 * (step != 9) for step in range(40)]
    for step, samples in enumerate([*pieces, *[b""] * 10]):
        if samples:
            laptop.hear(step * 0.004 + 0.02, samples)
        laptop.feed(step * 0.004)
    pygame.mixer.quit()
    assert b"".join(queued) == b"".join(piece or bytes(384) for piece in pieces)
    assert min(map(len, queued[:-1])) >= 0.03 * 2 * speaker.RATE


@pytest.fixture
def desktop():
    need("Xvfb", "xdotool", "setxkbmap")
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", write, "-noreset", "-screen", 0, "1600x1000x24"]
    with started(command, pass_fds=[write], stderr=subprocess.DEVNULL) as server:
        os.close(write)
        with os.fdopen(read) as number:
            display = f":{number.readline().strip()}"
        yield without_desktop(DISPLAY=display, SDL_AUDIODRIVER="none-such")
        server.terminate()
        server.wait(PATIENCE)


def test_keys_are_named_as_the_layout_has_them(desktop):
    subprocess.run(["setxkbmap", "fr"], env=desktop, check=True)
    program = """if True:
        import pygame
        from kakerlak_sim.frontends.window.keyboard import labels
        pygame.display.init()
        print(*(label for (seat, _), label in labels(6).items() if seat in (2, 6)))"""
    printed = subprocess.check_output([SIM[0], "-c", program], env=desktop, text=True)
    assert printed.splitlines()[-1] == "Q Z S D E W X C V B"


def test_a_game_in_a_real_window_on_a_french_keyboard(desktop, tmp_path):
    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=desktop, text=True, timeout=PATIENCE)

    subprocess.run(["setxkbmap", "fr"], env=desktop, check=True)
    data = tmp_path / "data"
    options = (*dealt(tmp_path, "pepper lettuce", "tomato tomato"), *unhurried(tmp_path))
    command = [*SIM, *options, "--table", "--data", data]
    with started(command, env=desktop, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        handle = xdotool("search", "--sync", "--onlyvisible", "--class", "kakerlak").split()[0]
        layout = Layout(Table())
        x, y = map(round, layout.pods[0].button(Button.PEPPER) - layout.bounds.topleft)
        xdotool("windowfocus", "--sync", handle, "mousemove", "--window", handle, x, y)
        # Z is where a US keyboard has W, which is seat 2's tomato.
        for answers, move in enumerate((("click", 1), ("key", "z"), ("key", "Right")), 1):
            eventually(
                lambda answers=answers: (match := stored(data)) and len(match.log) >= answers,
                lambda move=move: xdotool(*move),
            )
        eventually(lambda: stored(data).state == "finished")
        place = dict(
            line.split("=") for line in xdotool("getwindowgeometry", "--shell", handle).split()
        )
        assert int(place["HEIGHT"]) == layout.bounds.height + BAR_HEIGHT
        panel = layout.panel.move(int(place["X"]), int(place["Y"])).move(
            -layout.bounds.x, -layout.bounds.y
        )
        shot = ImageGrab.grab((*panel.topleft, *panel.bottomright), xdisplay=desktop["DISPLAY"])
        assert 0.02 < "".join(image_rows(shot)).count("#") / (panel.width * panel.height) < 0.7
        eventually((tmp_path / "kakerlak-1.gif").exists, lambda: xdotool("key", "F2", "sleep", 1))
        xdotool("key", "ctrl+q")
        assert process.wait(PATIENCE) == 0
        assert "saved kakerlak-1.gif" in process.stderr.read()
    with Image.open(tmp_path / "kakerlak-1.gif") as gif:
        assert gif.size == (512, 256)
