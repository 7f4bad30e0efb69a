//! The motions that all figures share. A pose follows from what is seen of a body, so nothing here is remembered.

use std::f32::consts::PI;

use crate::cell::{Point, Transform};
use crate::game::{Force, Jolt, SeenBody, named};
use crate::view::projection::WorldPos;

/// The seconds for which a blow is followed through.
const FOLLOW_THROUGH_SECONDS: f32 = 0.3;

named! {
    /// How a figure gets about.
    #[derive(Default)]
    pub enum Motion as "motion" {
        /// The figure never moves as a whole.
        #[default]
        Still = "still",
        Walk = "walk",
        Stomp = "stomp",
        Scuttle = "scuttle",
        Hop = "hop",
        Slither = "slither",
        Hover = "hover",
        Fly = "fly",
        /// A wave runs along the figure's letters, and the last trail behind the first.
        Swim = "swim",
    }
}

/// What a figure is doing. Directions are on screen, and one long.
#[derive(Clone, Copy)]
pub struct Stance {
    /// The time in seconds, on the figure's own clock.
    pub time: f32,
    pub facing: Point,
    /// How far through a step the figure is, from 0 to 1.
    pub step: Option<f32>,
    /// How far through a wind-up the figure is, from 0 to 1.
    pub wind_up: Option<f32>,
    /// The seconds since the figure struck.
    pub since_strike: Option<f32>,
    /// Whether the figure is resting after a blow, or stunned.
    pub is_open: bool,
    /// The way that a hit has knocked the figure, which fades to nothing.
    pub recoil: Point,
    /// Whether the figure has lost its poise.
    pub is_reeling: bool,
    /// Whether the blow that is wound up or struck is a heavy one.
    pub is_heavy: bool,
}

impl Stance {
    /// The stance that a body is in. `time` is in seconds.
    pub fn of(body: &SeenBody, time: f32) -> Self {
        Self {
            facing: WorldPos::from(body.facing.vector()).on_screen(),
            step: body.glide.is_moving().then(|| body.glide.step.progress()),
            wind_up: body.is_winding_up().then(|| body.wind_up.progress()),
            since_strike: (!body.recovery.is_ready()).then(|| body.recovery.elapsed().seconds()),
            recoil: body.jolt.map_or([0.0; 2], recoil),
            ..Self::idle(time)
        }
    }

    pub fn idle(time: f32) -> Self {
        Self {
            time,
            facing: [0.9, 0.45],
            step: None,
            wind_up: None,
            since_strike: None,
            is_open: false,
            recoil: [0.0; 2],
            is_reeling: false,
            is_heavy: false,
        }
    }

    /// A stance that goes through each thing that a figure does, for a page of the Codex.
    pub fn demo(time: f32) -> Self {
        let idle = Self::idle(time);
        match time % 5.0 {
            ..1.2 => idle,
            now @ ..2.8 => Self {
                step: Some(((now - 1.2) / 0.4).fract()),
                ..idle
            },
            now @ ..3.7 => Self {
                wind_up: Some((now - 2.8) / 0.9),
                ..idle
            },
            now => Self {
                since_strike: Some(now - 3.7),
                is_open: now < 4.7,
                ..idle
            },
        }
    }
}

/// How far a jolt has knocked a figure. The figure shivers while it is held, and then springs back.
fn recoil(jolt: Jolt) -> Point {
    let strength = match jolt.force {
        Force::Light => 0.6,
        Force::Plain => 1.7,
        Force::Heavy => 2.5,
    };
    let is_odd_tick = jolt.timer.elapsed().ticks() % 2 == 1;
    let shiver = if jolt.is_holding() && is_odd_tick {
        0.7
    } else {
        1.0
    };
    let way = WorldPos::from(jolt.way.vector()).on_screen();
    way.map(|part| part * strength * shiver * (1.0 - jolt.recoil().progress()).powi(2))
}

/// How a figure is bent and moved in one picture. Shares run from 0 to 1, and lengths are in rows.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub time: f32,
    /// 1 if the figure faces right, and −1 if it faces left.
    pub side: f32,
    pub facing: Point,
    /// How far the first leg is forward, from −1 to 1.
    pub stride: f32,
    pub wind_up: f32,
    pub strike: f32,
    pub sag: f32,
    lift: f32,
    push: Point,
    /// The turn about the feet, clockwise.
    pub lean: f32,
    slant: f32,
    /// How much taller the figure is than at rest. It gets narrower to match.
    stretch: f32,
    /// How far the figure's right side drops, as it stands along the floor's lines.
    yaw: f32,
}

impl Motion {
    pub fn pose(self, stance: &Stance) -> Pose {
        let Stance { time, facing, .. } = *stance;
        let mut pose = Pose {
            time,
            facing,
            side: if facing[0] < -0.1 { -1.0 } else { 1.0 },
            ..Pose::default()
        };
        if self != Self::Still {
            self.add_gait(&mut pose, stance);
            pose.add_fighting(stance);
        }
        pose
    }

    fn add_gait(self, pose: &mut Pose, stance: &Stance) {
        let wave = |pace: f32| (stance.time * pace).sin();
        let walking = if stance.step.is_some() { 1.0 } else { 0.0 };
        let step = stance.step.unwrap_or(0.0);

        pose.yaw = -0.26 * stance.facing[0] * stance.facing[1];
        pose.stretch = 0.035 * wave(2.8);
        pose.lean = 0.025 * wave(1.3) + 0.15 * walking * stance.facing[0];
        match self {
            Self::Still => {}
            Self::Walk => {
                pose.stride = walking * wave(15.0);
                pose.lift = 0.16 * pose.stride.abs();
            }
            Self::Stomp => {
                pose.stride = walking * wave(8.5);
                pose.lean += 0.1 * pose.stride - 0.08 * walking * stance.facing[0];
                pose.lift = 0.2 * pose.stride.abs();
                pose.stretch += 0.09 * (pose.stride.abs() - walking * 0.7);
            }
            Self::Scuttle => {
                pose.stride = (0.3 + 0.7 * walking) * wave(28.0);
                pose.push[0] = 0.05 * wave(21.0);
                pose.lift = 0.08 * walking * wave(28.0).abs();
            }
            Self::Hop => {
                let arc = (PI * step).sin();
                pose.lift = 0.7 * arc;
                pose.stretch += 0.04 * wave(5.0) + 0.2 * walking * (1.8 * arc - 1.0);
            }
            Self::Slither => pose.slant = 0.13 * wave(3.2) + 0.16 * walking * wave(11.0),
            Self::Hover | Self::Swim => pose.lift = 0.3 + 0.17 * wave(2.3),
            Self::Fly => pose.lift = 1.0 + 0.22 * wave(4.5),
        }
    }
}

impl Pose {
    /// Makes the figure rear back to wind up, snap forward to strike, sag while it is open, and recoil from a hit.
    fn add_fighting(&mut self, stance: &Stance) {
        let progress = stance.wind_up.unwrap_or(0.0);
        self.wind_up = 1.0 - (1.0 - progress).powi(3);
        self.strike = stance.since_strike.map_or(0.0, |since| {
            (1.0 - (since / FOLLOW_THROUGH_SECONDS).powi(2)).max(0.0)
        });
        self.sag = if stance.is_open {
            1.0 - self.strike
        } else {
            0.0
        };
        let tremble = 0.07 * progress.powi(3) * (stance.time * 55.0).sin();
        let effort = if stance.is_heavy { 1.7 } else { 1.0 };
        let lunge = effort * (0.7 * self.strike - 0.3 * self.wind_up);
        self.push = [0, 1]
            .map(|axis| self.push[axis] + lunge * self.facing[axis] + 0.6 * stance.recoil[axis]);
        self.push[0] += tremble;
        self.lean +=
            self.side * (effort * (0.34 * self.strike - 0.26 * self.wind_up) + 0.13 * self.sag);
        self.lean += 0.2 * stance.recoil[0];
        if stance.is_reeling {
            self.lean -= self.side * (0.4 + 0.1 * (stance.time * 16.0).sin());
        }
        let flinch = stance.recoil[0].hypot(stance.recoil[1]);
        self.stretch +=
            effort * (0.14 * self.wind_up - 0.1 * self.strike) - 0.14 * self.sag - 0.07 * flinch;
        self.lift *= 1.0 - 0.6 * self.sag;
    }

    /// The same pose with only a share of its sway. A word sways less than one letter, or its ends would swing wildly.
    pub fn steadied(self, share: f32) -> Self {
        Self {
            push: self.push.map(|part| part * share),
            lean: self.lean * share,
            stretch: self.stretch * share,
            yaw: self.yaw * share,
            ..self
        }
    }

    /// Moves the figure's feet at rest to its feet in this pose.
    pub fn place(&self, feet: Transform) -> Transform {
        let tall = 1.0 + self.stretch;
        let moved = feet.shifted([self.push[0], self.push[1] - self.lift]);
        moved
            .turned(self.lean)
            .sheared(self.slant, self.yaw)
            .stretched([1.0 / tall.sqrt(), tall])
    }
}
