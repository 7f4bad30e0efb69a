//! The commands and their flags. The doc comments on the derived types are the help text.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::bot::Skill;
use crate::game::{Difficulty, Mode, Named};
use crate::settings::Language;
use crate::store::default_folder;

/// A real-time isometric action RPG in which everything is a character. With no command, it opens the title screen.
#[derive(Parser)]
#[command(name = "glyphfall", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in a window. A start skips the title.
    Play(PlayFlags),
    /// Draw a picture, an animation or text, with no window.
    Shot(ShotFlags),
    /// Run the rules with no window and no GPU, and print the result as JSON.
    Sim(SimFlags),
    /// Print a line of JSON for each thing of one kind.
    List(ListFlags),
    /// Begin a pack of your own content, or check one.
    #[command(subcommand)]
    Pack(PackCommand),
    /// Show the version, graphics adapter, sound, pads and data folder.
    Info,
    /// Print the licences of the game and of the fonts that are built into it.
    Licences,
}

#[derive(Subcommand)]
pub enum PackCommand {
    /// Write a small working pack, with a monster, a boon, a room and a stage.
    New {
        /// A folder that is new or empty.
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// List every error in a pack. It exits with 0 only if there are none.
    Check {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Load this pack first, as the other builds on it. It may be repeated.
        #[arg(long = "pack", value_name = "DIR")]
        needed: Vec<PathBuf>,
    },
}

#[derive(Args)]
pub struct ListFlags {
    #[arg(ignore_case = true)]
    pub kind: ListedKind,
    #[command(flatten)]
    pub packs: PackFlags,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ListedKind {
    Monsters,
    Marks,
    Idioms,
    Boons,
    Weapons,
    Heroes,
    Objectives,
    Rooms,
    Chapters,
    Traits,
    Elites,
    Terrain,
    Surfaces,
    People,
    Quests,
    Endings,
    Traps,
    Feats,
    Events,
    Editions,
    Figures,
    /// The history in the data folder, with the newest first.
    Runs,
}

#[derive(Args, Default)]
pub struct PackFlags {
    /// Add the pack in this folder. It may be repeated.
    #[arg(long = "pack", value_name = "DIR")]
    pub folders: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Common {
    /// Keep settings, saves and records here.
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Speak this language, whatever the settings say.
    #[arg(long, global = true, ignore_case = true, value_parser = PossibleValuesParser::new(["en", "ko"]).map(|tag| Language::from_tag(&tag)))]
    pub lang: Option<Language>,
}

impl Common {
    /// The data folder: the one that was given, or else the usual one of this system.
    pub fn folder(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(default_folder)
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "Start")]
pub struct StartFlags {
    /// Any text. The same seed makes the same floors and offers.
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// How strong the monsters are.
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL))]
    pub difficulty: Option<Difficulty>,
    /// The chapters, ten minutes against the swarm, or home.
    #[arg(long, ignore_case = true, value_parser = one_of(&[Mode::Story, Mode::Flood, Mode::Bindery]))]
    pub mode: Option<Mode>,
    /// Play this stage file.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "kit"])]
    pub stage: Option<PathBuf>,
    /// Start with this weapon and its mark: sword, daggers, spear, axe, whip, or one of a pack's.
    #[arg(long, value_name = "ID")]
    pub kit: Option<String>,
    /// Play this hero. `glyphfall list heroes` gives them.
    #[arg(long, value_name = "ID")]
    pub hero: Option<String>,
    /// Add the rules of the editions up to this one, from 0 to 12.
    #[arg(long, value_name = "N")]
    pub edition: Option<usize>,
    /// Go on with the saved run that was played last.
    #[arg(long = "continue", conflicts_with_all = ["seed", "difficulty", "mode", "stage", "kit", "hero", "edition"])]
    pub resumes: bool,
    #[command(flatten)]
    pub packs: PackFlags,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Driver")]
pub struct DriverFlags {
    /// Press what this script or recording says.
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// Let a bot play. The last four each leave out part of the game: dodging, Blade, marks, or furniture.
    #[arg(long, num_args = 0..=1, default_missing_value = "skilled", conflicts_with = "script", ignore_case = true, value_parser = one_of(Skill::ALL))]
    pub bot: Option<Skill>,
    /// Watch a run: one that `glyphfall list runs` gives, or a .replay file.
    #[arg(long, value_name = "ID|FILE", conflicts_with_all = ["script", "bot", "seed", "difficulty", "mode", "stage", "kit", "hero", "edition", "resumes"])]
    pub replay: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct PlayFlags {
    /// Close the window after this many ticks.
    #[arg(long, value_name = "N")]
    pub ticks: Option<u32>,
    /// Write what is pressed to this file, as a script. An older file of that name is moved aside.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["resumes", "replay"])]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub start: StartFlags,
    #[command(flatten)]
    pub driver: DriverFlags,
}

#[derive(Args)]
pub struct ShotFlags {
    /// A .png, a .gif, or a .txt, which needs no GPU.
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Run this many ticks first.
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub ticks: u32,
    /// Begin a GIF after this many ticks. It ends at --ticks.
    #[arg(long, value_name = "N")]
    pub from: Option<u32>,
    /// In pixels (1280x720 by default), or in cells for a .txt (160x45).
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<[u32; 2]>,
    #[command(flatten)]
    pub start: StartFlags,
    #[command(flatten)]
    pub driver: DriverFlags,
}

#[derive(Args)]
pub struct SimFlags {
    /// Stop after this many ticks (by default 216000, or the length of a recording).
    #[arg(long, value_name = "N")]
    pub ticks: Option<u32>,
    /// Make this many runs, counting a decimal seed upward.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..), conflicts_with_all = ["resumes", "replay"])]
    pub runs: u32,
    /// First print a line for everything that happens.
    #[arg(long)]
    pub trace: bool,
    #[command(flatten)]
    pub start: StartFlags,
    #[command(flatten)]
    pub driver: DriverFlags,
}

/// A parser that takes the name of any of `choices`.
fn one_of<T: Named + Send + Sync>(choices: &[T]) -> impl TypedValueParser<Value = T> + use<T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.name()))
        .try_map(|name| T::from_name(&name))
}

/// Reads a size that is written as `1280x720`.
fn parse_size(text: &str) -> Result<[u32; 2], String> {
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Ok(width) = width.trim().parse::<u32>()
        && let Ok(height) = height.trim().parse::<u32>()
        && width > 0
        && height > 0
    {
        return Ok([width, height]);
    }
    Err("write a width and a height of at least 1, as in 1280x720".into())
}
