import pytest
from PIL import Image, ImageChops, ImageSequence

from kakerlak.ui.canvas import Canvas
from kakerlak_sim import recording
from kakerlak_sim.gif import GifWriter
from tests.sim.scripting import image_rows, rows_of, run

BOTS = ("--game", "salad", "--players", 0)


def frames(path):
    """Each frame's rows and milliseconds."""
    with Image.open(path) as gif:
        return [
            (image_rows(frame.resize((128, 64), Image.Resampling.NEAREST)), frame.info["duration"])
            for frame in ImageSequence.Iterator(gif)
        ]


def dot(x, y):
    canvas = Canvas()
    canvas.fill(x, y, 1, 1)
    return canvas.picture()


def test_each_picture_lasts_as_long_as_it_showed(tmp_path):
    film = [(dot(0, 0), 3), (dot(127, 63), 1), (dot(5, 9), 40_000)]
    with (tmp_path / "a.gif").open("wb") as file:
        writer = GifWriter(file)
        for picture, ticks in film:
            for _ in range(ticks):
                writer.add(picture, 1.0)
        writer.finish()
    first, second, *still = frames(tmp_path / "a.gif")
    assert [first, second] == [(film[0][0].rows(), 60), (film[1][0].rows(), 20)]
    assert all(rows == film[2][0].rows() for rows, _ in still)
    assert sum(milliseconds for _, milliseconds in still) == 800_000


def test_a_script_is_filmed_in_virtual_time_and_runs_no_differently(tmp_path):
    script = f"wait 6000\nshot {tmp_path}/last.png\nwait 1"
    filmed = run(script, *BOTS, "--gif", tmp_path / "run.gif")
    assert filmed.output == run(script, *BOTS).output
    film = frames(tmp_path / "run.gif")
    assert sum(milliseconds for _, milliseconds in film) == pytest.approx(6000, abs=20)
    assert film[-1][0] == rows_of(tmp_path / "last.png")


def test_a_script_that_begins_with_a_screen_is_filmed_in_colour(tmp_path):
    script = f"plug screen\nuntil card\nwait 100\nscreenshot {tmp_path}/last.png\nwait 1"
    run(script, *BOTS, "--gif", tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as gif, Image.open(tmp_path / "last.png") as last:
        gif.seek(gif.n_frames - 1)
        assert (gif.size, last.size) == ((640, 360), (1280, 720))
        filmed = gif.convert("RGB").resize(last.size, Image.Resampling.NEAREST)
        # The film's last frame is up to a tick older, and the stage moves meanwhile.
        same = ImageChops.difference(filmed, last).convert("L").histogram()[0]
        assert same > 0.97 * last.width * last.height


def test_a_film_does_not_open_on_the_blank_before_the_first_picture(tmp_path):
    run("plug screen\nwait 1000", *BOTS, "--gif", tmp_path / "run.gif")
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.convert("RGB").getbbox()


def test_a_bad_line_still_leaves_a_whole_gif(tmp_path):
    assert "line 2" in run("wait 4000\noops", *BOTS, "--gif", tmp_path / "run.gif").refusal
    assert len(frames(tmp_path / "run.gif")) > 3


def test_a_long_film_ends_at_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "MOST_MEGABYTES", 0.01)
    result = run("wait 20000", *BOTS, "--gif", tmp_path / "run.gif")
    assert (result.status, "ends early" in result.errors) == (0, True)
    assert sum(milliseconds for _, milliseconds in frames(tmp_path / "run.gif")) < 15_000


@pytest.mark.skipif("sys.platform != 'linux'", reason="needs /dev/full")
def test_a_full_disk_is_reported(tmp_path):
    (tmp_path / "run.gif").symlink_to("/dev/full")
    assert "No space left" in run("wait 9000", *BOTS, "--gif", tmp_path / "run.gif").refusal
