use kira::Frame;

use super::{FULL, assert_all_differ, fingerprint, listen, loudness, mixer_at, peak, steepest};
use crate::audio::Scores;
use crate::audio::music::RenderedScore;
use crate::game::tests::content;
use crate::game::{Errors, Legend, Mood, Pack, Role, Tension};
use crate::settings::Volumes;

/// Two seconds, from after the fade in.
fn excerpt(rendered: &RenderedScore, tension: Tension, volumes: Volumes) -> Vec<Frame> {
    let mut mixer = mixer_at(volumes);
    mixer.play_music(rendered, tension);
    listen(&mut mixer, 60);
    listen(&mut mixer, 120)
}

fn compose(chapter: &str) -> RenderedScore {
    RenderedScore::compose(super::music(chapter, Tension::Calm).score)
}

fn assert_seamless(rendered: &RenderedScore, chapter: &str) {
    for stem in &rendered.stems {
        let frames = &stem.frames[..];
        let ending = &frames[frames.len() - 200..];
        let seam = steepest(&[frames[frames.len() - 1], frames[0]]);
        assert!(seam <= 1.5 * steepest(ending), "{chapter} jumps by {seam}");
        assert_eq!(
            rendered.stems[0].frames.len() % frames.len(),
            0,
            "{chapter} drifts apart"
        );
    }
}

#[test]
fn each_chapter_has_its_own_quiet_seamless_loop_that_rises_with_the_tension() {
    let mut prints = Vec::new();
    let content = content();
    for chapter in content.story.iter().map(|&chapter| content.id(chapter)) {
        let rendered = compose(chapter);
        assert_seamless(&rendered, chapter);
        let heard = [Tension::Calm, Tension::Fight, Tension::Boss]
            .map(|tension| excerpt(&rendered, tension, FULL));
        let [calm, fight, boss] = heard.each_ref().map(|frames| loudness(frames));
        assert!(
            calm > 0.015 && fight > 1.15 * calm && boss > 1.05 * fight,
            "{chapter:?}: {calm} {fight} {boss}"
        );
        assert!(peak(&heard[2]) < 0.5, "{chapter:?} is loud");
        prints.push((format!("{chapter:?}"), fingerprint(&heard[0])));
    }
    assert_all_differ(&prints, 0.3);
}

#[test]
fn each_boss_has_its_own_theme_that_gains_a_stem_with_each_phase() {
    let content = content();
    let mut prints = Vec::new();
    let scores = Scores::read(
        &[&Pack::base()],
        &content,
        &Legend::of(&content),
        &Errors::default(),
    );
    for (kind, _) in content
        .monsters
        .iter()
        .filter(|(_, spec)| spec.role == Role::Boss)
    {
        let mood = |phase| Mood {
            chapter: content.story[0],
            tension: Tension::Boss,
            boss: Some((kind, phase)),
        };
        let phases = [0, 1, 2].map(|phase| scores.music(mood(phase)));
        let rendered = RenderedScore::compose(phases[0].score.clone());
        let id = content.id(kind);
        assert_seamless(&rendered, id);
        let heard = phases.map(|music| excerpt(&rendered, music.tension, FULL));
        assert!(
            heard.is_sorted_by(|one, next| 1.05 * loudness(one) < loudness(next)),
            "{id}"
        );
        assert!(peak(&heard[2]) < 0.5, "{id} is loud");
        prints.push((id.to_owned(), fingerprint(&heard[0])));
    }
    assert_all_differ(&prints, 0.2);
}

#[test]
fn music_fades_between_moods_and_obeys_its_volume() {
    let [first, second] = ["scriptorium", "foundry"].map(compose);
    assert_eq!(
        peak(&excerpt(
            &first,
            Tension::Boss,
            Volumes { music: 0, ..FULL }
        )),
        0.0
    );

    let after_a_second = |rendered: &RenderedScore, tension| {
        let mut mixer = mixer_at(FULL);
        mixer.play_music(&first, Tension::Calm);
        listen(&mut mixer, 60);
        mixer.play_music(rendered, tension);
        listen(&mut mixer, 120)
    };
    let unchanged = after_a_second(&first, Tension::Calm);
    for changed in [
        after_a_second(&first, Tension::Boss),
        after_a_second(&second, Tension::Calm),
    ] {
        let difference: Vec<_> = changed
            .iter()
            .zip(&unchanged)
            .map(|(&new, &old)| new - old)
            .collect();
        assert!(peak(&difference[..500]) < 0.002, "the change is sudden");
        assert!(loudness(&difference) > 0.015, "nothing changes");
    }
}
