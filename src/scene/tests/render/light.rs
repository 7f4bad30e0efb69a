//! What the GPU makes of lamps, heights and water, in pixels and at every quality.

use super::{colour_at, headless};
use crate::cell::{Frame, Lamp, Pixel, Quality, Rgb, Script};
use crate::game::Tile;
use crate::gpu::{Picture, Renderer};
use crate::scene::tests::harness::Player;
use crate::scene::tests::looking::luminance;

const QUALITIES: [Quality; 3] = [Quality::Low, Quality::Medium, Quality::High];

/// The frame of a stage with no figures, no UI, no lamps and no glow.
fn bare(stage: &str) -> (Player, Frame) {
    let mut player = Player::on_stage(stage);
    let mut frame = player.frame();
    frame.loose.clear();
    frame.lighting.lamps.clear();
    frame.lighting.glow = 0.0;
    (player, frame)
}

fn render_at(quality: Quality, frame: &Frame) -> Picture {
    let mut frame = frame.clone();
    frame.lighting.quality = quality;
    let headless = headless();
    Renderer::new(&headless.gpu, wgpu::TextureFormat::Rgba8Unorm)
        .capture(&headless.gpu, &frame)
        .unwrap()
}

/// The mean luminance of a few cells round a pixel.
fn brightness(picture: &Picture, [x, y]: Pixel) -> f32 {
    let around = (-6..6).flat_map(|down| (-12..12).map(move |across| [x + across, y + down]));
    around
        .map(|pixel| luminance(colour_at(picture, pixel)))
        .sum::<f32>()
        / (12.0 * 24.0)
}

fn lamp(at: [f32; 3], colour: Rgb) -> Lamp {
    Lamp {
        at,
        colour,
        strength: 3.0,
        radius: 8.0,
        is_major: true,
    }
}

fn floor(rows: usize) -> String {
    vec!["........."; rows].join("\n")
}

#[test]
fn a_lamp_lights_the_floor_in_its_colour_and_a_ledge_casts_a_shadow() {
    // A ridge runs north and south, with the lamp to its west.
    let ridge = ["000040000"; 5].join("\n");
    let (player, mut frame) = bare(&format!(
        "map = '''\n{}\n@\n'''\nheights = '''\n{ridge}\n'''",
        floor(9)
    ));
    frame.lighting.ambient = [0.1; 3];
    frame
        .lighting
        .lamps
        .push(lamp([2.5, 3.5, 1.0], Rgb::hex(0x00ff00)));
    for quality in QUALITIES {
        let picture = render_at(quality, &frame);
        let [open, shaded] = [Tile::new(2, 7), Tile::new(6, 3)].map(|tile| player.pixel_of(tile));
        assert!(
            brightness(&picture, open) > 4.0 * brightness(&picture, shaded),
            "{quality:?}"
        );
        let Rgb([red, green, _]) = colour_at(&picture, open);
        assert!(green / 3 > red, "{quality:?}");
    }
}

#[test]
fn a_window_throws_a_shaft_onto_the_floor_before_it() {
    let (player, frame) = bare(&format!("map = '''\n####W####\n{}\n@\n'''", floor(7)));
    let picture = render_at(Quality::Low, &frame);
    let [before, beside] = [4, 7].map(|x| brightness(&picture, player.pixel_of(Tile::new(x, 4))));
    assert!(before > 1.8 * beside, "{before} and {beside}");
}

#[test]
fn water_mirrors_the_wall_behind_it() {
    let (player, frame) = bare("map = '''\n#####\n~~~~~\n~~~~~\n@....\n'''");
    let mut dull = frame.clone();
    for cell in dull.world.cells_mut() {
        if cell.surface.script == Script::Ripple {
            cell.surface.script = Script::Plain;
        }
    }
    let near_wall = player.pixel_of(Tile::new(2, 1));
    for quality in QUALITIES {
        let [mirrored, plain] =
            [&frame, &dull].map(|frame| brightness(&render_at(quality, frame), near_wall));
        assert!(mirrored > 1.05 * plain, "{quality:?}");
    }
}

#[test]
fn a_flame_blooms_unless_glow_is_off() {
    let (player, mut frame) = bare("map = 'F.....@'");
    let [x, y] = player.pixel_of(Tile::new(0, 0));
    let beside_flame = [x - 24, y - 54];
    let without = brightness(&render_at(Quality::Low, &frame), beside_flame);
    frame.lighting.glow = 1.0;
    assert!(brightness(&render_at(Quality::Low, &frame), beside_flame) > 1.2 * without);
}

#[test]
fn light_changes_which_glyph_is_set() {
    let (player, mut frame) = bare(&format!("map = '''\n{}\n@\n'''", floor(8)));
    for cell in frame.world.cells_mut() {
        cell.glyph = 'b';
        cell.ink = Rgb::WHITE;
        cell.paper = Rgb::BLACK;
        cell.ink_radiance = u8::MAX;
    }
    let ink_under = [0.05, 0.8, 4.0].map(|light| {
        frame.lighting.ambient = [light; 3];
        brightness(
            &render_at(Quality::Low, &frame),
            player.pixel_of(Tile::new(4, 4)),
        )
    });
    assert!(
        2.0 * ink_under[0] < ink_under[1] && 1.05 * ink_under[1] < ink_under[2],
        "{ink_under:?}"
    );
}

#[test]
fn a_figure_takes_the_light_of_its_floor() {
    let mut player =
        Player::on_stage("map = '@....'\nmonsters = [{ kind = 'bookend', at = [4, 0] }]");
    let mut frame = player.frame();
    let [x, y] = player.pixel_of(Tile::new(4, 0));
    frame.lighting.lamps.clear();
    let [dim, bright] = [0.1, 1.2].map(|light| {
        frame.lighting.ambient = [light; 3];
        for cell in frame.world.cells_mut() {
            cell.ink = Rgb::BLACK;
            cell.paper = Rgb::BLACK;
        }
        brightness(&render_at(Quality::Low, &frame), [x, y - 24])
    });
    assert!(dim > 0.02 && bright > 1.5 * dim, "{dim} and {bright}");
}
