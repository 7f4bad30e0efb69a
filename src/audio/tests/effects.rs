use kira::Frame;

use super::{FULL, assert_all_differ, fingerprint, listen, loudness, mixer_at, peak, play};
use crate::audio::MenuSound;
use crate::audio::limiter::CEILING;
use crate::audio::request::{SoundRequest, gather};
use crate::audio::voices::MAX_VOICES;
use crate::game::tests::{content, key};
use crate::game::{
    Area, Bargain, Cue, CueKind, Damage, Direction, Force, Loot, Mark, MarkSet, Named, Role, Shape,
    Stroke, Tile, TrapStyle, Vec2, Zone,
};
use crate::settings::Volumes;

/// One cue for each sound but the marks' signatures.
fn sounding_cues() -> Vec<CueKind> {
    use CueKind::*;
    let marks = MarkSet::default();
    let push = Vec2::ZERO;
    let from = Vec2::ZERO;
    let kind = key("blot");
    let zone = Zone::around(Tile::new(0, 0), Area::SPOT);
    let hit = |critical, shape| Hit {
        damage: Damage {
            amount: 5,
            critical,
        },
        shape,
        marks,
        push,
        force: Force::Light,
    };
    let mut cues = vec![
        Shot { marks },
        Arced {
            from,
            marks,
            by: None,
        },
        Dashed { from },
        Vanished(kind),
        RoomSeen(0),
    ];
    cues.extend([
        hit(false, Some(Shape::Blade)),
        hit(true, Some(Shape::Blade)),
        hit(false, None),
    ]);
    cues.extend([
        Blocked, HeroHurt, HeroDied, Healed, Warned, Fired, Gathering, BossPhase, Refused,
    ]);
    cues.extend([
        LevelledUp,
        FightBegan,
        FightWon,
        ChapterBegan,
        MarkPlaced,
        Victory,
    ]);

    cues.extend(
        [Shape::Blade, Shape::Burst, Shape::Echo].map(|shape| Swept {
            sign: None,
            force: Force::Plain,
            stroke: None,
            shape,
            marks,
            zone,
        }),
    );
    cues.extend(content().idioms.iter().map(|(idiom, spec)| Fused {
        idiom,
        tune: spec.tune,
        push,
    }));
    cues.extend([false, true].map(|fell| Killed {
        kind,
        letter: None,
        facing: Direction::East,
        push,
        fell,
    }));
    cues.extend([false, true].map(|is_hostile| MissileEnded { is_hostile }));
    cues.extend(
        [
            Stroke::Backhand,
            Stroke::Thrust,
            Stroke::Slam,
            Stroke::Forehand,
        ]
        .map(|stroke| Swept {
            sign: None,
            force: Force::Plain,
            stroke: Some(stroke),
            shape: Shape::Blade,
            marks,
            zone,
        }),
    );
    cues.extend([Force::Plain, Force::Heavy].map(|force| Hit {
        damage: Damage::plain(5),
        shape: Some(Shape::Blade),
        marks,
        push,
        force,
    }));
    cues.extend([(false, false), (false, true), (true, true)].map(
        |(is_a_boss, has_lost_a_wind_up)| Staggered {
            is_a_boss,
            has_lost_a_wind_up,
        },
    ));
    cues.extend([false, true].map(|is_heavy| Struck { is_heavy }));
    cues.extend(
        TrapStyle::ALL
            .iter()
            .copied()
            .map(Sprung)
            .chain([EliteArrived(key("might"))]),
    );
    cues.extend(
        [
            Loot::Gold(1),
            Loot::Heart(1),
            Loot::Potion,
            Loot::Offer,
            Loot::Chest,
        ]
        .map(Collected),
    );
    cues.extend([Loot::Mark(Mark::Split), Loot::Weapon(key("axe"))].map(Collected));
    cues.extend([Loot::Shrine(Bargain::Blood), Loot::Stairs].map(Collected));
    cues
}

fn marked_shots() -> Vec<CueKind> {
    Mark::ALL
        .iter()
        .map(|&mark| CueKind::Shot {
            marks: MarkSet::from_iter([mark]),
        })
        .collect()
}

/// The whole of one cue's sound.
fn record(requests: &[SoundRequest]) -> Vec<Frame> {
    let mut mixer = mixer_at(FULL);
    mixer.play(requests);
    let mut frames = listen(&mut mixer, 1);
    while mixer.effects_playing() > 0 {
        frames.extend(listen(&mut mixer, 1));
    }
    frames
}

fn assert_audible_clean_and_distinct(kinds: &[CueKind], menus: &[MenuSound], least_distance: f32) {
    let mut prints = Vec::new();
    let cued = kinds.iter().map(|&kind| {
        (
            format!("{kind:?}"),
            gather(
                &[Cue {
                    at: Vec2::ZERO,
                    kind,
                }],
                Vec2::ZERO,
            ),
        )
    });
    let in_menus = menus.iter().map(|&sound| {
        (
            format!("{sound:?}"),
            vec![SoundRequest::centred(sound.into())],
        )
    });
    for (kind, requests) in cued.chain(in_menus) {
        let mut frames = record(&requests);
        let top = peak(&frames);
        assert!(top > 0.08, "{kind:?} peaks at {top}");
        prints.push((kind.clone(), fingerprint(&frames)));

        frames.retain(|&frame| frame != Frame::ZERO);
        assert!(
            peak(&frames[..1]) < 0.05 * top,
            "{kind:?} starts with a click"
        );
        assert!(
            peak(&frames[frames.len() - 16..]) < 0.01 * top,
            "{kind:?} ends with a click"
        );
    }
    assert_all_differ(&prints, least_distance);
}

#[test]
fn every_cue_has_a_clean_sound_of_its_own() {
    assert_audible_clean_and_distinct(
        &sounding_cues(),
        &[MenuSound::Moved, MenuSound::Chosen, MenuSound::Closed],
        0.3,
    );
}

#[test]
fn every_mark_can_be_told_on_an_attack() {
    let mut shots = marked_shots();
    shots.push(CueKind::Shot {
        marks: MarkSet::default(),
    });
    assert_audible_clean_and_distinct(&shots, &[], 0.25);
}

#[test]
fn every_foe_and_boss_has_a_cry_of_its_own() {
    let content = content();
    let criers = content
        .monsters
        .iter()
        .filter(|(_, spec)| matches!(spec.role, Role::Foe | Role::Boss));
    let cries: Vec<_> = criers
        .map(|(kind, spec)| {
            CueKind::Cried(
                spec.voice
                    .unwrap_or_else(|| panic!("{} has no voice", content.id(kind))),
            )
        })
        .collect();
    assert_audible_clean_and_distinct(&cries, &[], 0.15);
}

#[test]
fn bookkeeping_cues_are_silent() {
    let mut mixer = mixer_at(FULL);
    play(&mut mixer, &[CueKind::TileStruck]);
    assert_eq!(peak(&listen(&mut mixer, 5)), 0.0);
}

#[test]
fn a_sound_rests_between_repeats_and_comes_back_a_little_different() {
    let mut mixer = mixer_at(FULL);
    play(&mut mixer, &[CueKind::Blocked]);
    let first = listen(&mut mixer, 2);
    play(&mut mixer, &[CueKind::Blocked]);
    assert_eq!(mixer.effects_playing(), 1);

    listen(&mut mixer, 30);
    play(&mut mixer, &[CueKind::Blocked]);
    let second = listen(&mut mixer, 2);
    assert!(first != second && (loudness(&first) / loudness(&second) - 1.0).abs() < 0.2);
}

#[test]
fn the_worst_fight_neither_clips_nor_piles_up_voices() {
    let kinds = [sounding_cues(), marked_shots()].concat().repeat(10);
    let mut mixer = mixer_at(FULL);
    let mut frames = Vec::new();
    for _ in 0..90 {
        play(&mut mixer, &kinds);
        frames.extend(listen(&mut mixer, 1));
    }
    assert!(
        (peak(&frames) - CEILING).abs() < 1e-4,
        "the peak is {}",
        peak(&frames)
    );
    // Long enough for the voices that gave way to fade.
    listen(&mut mixer, 4);
    assert!((1..=MAX_VOICES).contains(&mixer.effects_playing()));
}

#[test]
fn when_voices_run_out_only_what_matters_more_gets_one() {
    let mut crowd = marked_shots();
    crowd.extend(TrapStyle::ALL.iter().copied().map(CueKind::Sprung));
    let with = |latecomers: &[CueKind]| {
        let mut mixer = mixer_at(FULL);
        play(&mut mixer, &crowd);
        assert_eq!(mixer.effects_playing(), MAX_VOICES);
        play(&mut mixer, latecomers);
        listen(&mut mixer, 6)
    };
    let crowd_alone = with(&[]);
    assert!(with(&[CueKind::Gathering]) == crowd_alone);
    assert!(with(&[CueKind::Warned]) != crowd_alone);
    assert!(with(&[CueKind::HeroHurt]) != crowd_alone);
}

#[test]
fn panning_follows_the_screen_and_menus_are_centred() {
    let listener = Vec2::new(40 * Vec2::UNIT, 7 * Vec2::UNIT);
    let right_over_left = |kind, x: i32, y: i32| {
        let frames = record(&gather(
            &[Cue {
                at: listener + Vec2::new(x * Vec2::UNIT, y * Vec2::UNIT),
                kind,
            }],
            listener,
        ));
        let side =
            |pick: fn(&Frame) -> f32| frames.iter().map(|frame| pick(frame).abs()).sum::<f32>();
        side(|frame| frame.right) / side(|frame| frame.left)
    };
    assert!(right_over_left(CueKind::Blocked, 5, -5) > 1.5);
    assert!(right_over_left(CueKind::Blocked, -5, 5) < 0.67);
    assert_eq!(right_over_left(CueKind::Blocked, 5, 5), 1.0);
    assert_eq!(right_over_left(CueKind::MarkPlaced, 5, -5), 1.0);
}

#[test]
fn effects_obey_their_own_volume_and_the_master() {
    let heard = |volumes| {
        let mut mixer = mixer_at(FULL);
        mixer.set_volumes(volumes);
        listen(&mut mixer, 6);
        play(&mut mixer, &[CueKind::HeroHurt]);
        peak(&listen(&mut mixer, 6))
    };
    assert_eq!(heard(Volumes { master: 0, ..FULL }), 0.0);
    assert_eq!(heard(Volumes { effects: 0, ..FULL }), 0.0);
    assert_eq!(heard(Volumes { music: 0, ..FULL }), heard(FULL));
    assert!((0.2..0.6).contains(
        &(heard(Volumes {
            effects: 50,
            ..FULL
        }) / heard(FULL))
    ));
}
