//! Builds [`Content`] from packs, and checks what can be checked only once all have been read.

use super::reader::{Document, Reader, RoleCheck};
use super::*;

use crate::game::parse::Named;

impl Content {
    /// The base game alone.
    pub fn base() -> Self {
        let errors = Errors::default();
        let content = Self::read(&[&Pack::base()], &errors);
        errors
            .or(content)
            .unwrap_or_else(|errors| panic!("the base pack is part of the program: {errors:#?}"))
    }

    /// Reads `packs`, of which the first is the base game.
    /// After an error the result holds stand-ins, and must not be played.
    pub fn read(packs: &[&Pack], errors: &Errors) -> Self {
        check_packs(packs, errors);
        let parse = |top| Document::parse_all(packs, top, errors);
        let mut reader = Reader::new(errors);
        // Terrain comes first, as the other kinds name it by its glyphs. It names only surfaces.
        let surface_files = parse(SurfaceSpec::FOLDER);
        let surfaces = reader.bind::<SurfaceSpec>(&surface_files);
        let terrain_files = parse(TerrainSpec::FOLDER);
        let rows = reader.bind::<TerrainSpec>(&terrain_files);
        let mut terrain = reader.read(&rows, TerrainSpec::read);
        terrain.link(errors);
        reader.terrain = terrain;

        // Every other kind is bound before any is read.
        macro_rules! read_kinds {
            ($($field:ident: $spec:ty,)+) => {
                $(let $field = parse(<$spec>::FOLDER); let $field = reader.bind::<$spec>(&$field);)+
                $(let $field = reader.read(&$field, <$spec>::read);)+
            };
        }
        read_kinds! {
            monsters: MonsterSpec,
            traits: TraitSpec,
            elites: EliteSpec,
            boons: BoonSpec,
            idioms: IdiomSpec,
            weapons: WeaponSpec,
            heroes: HeroSpec,
            traps: TrapSpec,
            objectives: ObjectiveSpec,
            feats: FeatSpec,
            events: EventSpec,
            people: PersonSpec,
            talks: TalkSpec,
            quests: QuestSpec,
            endings: EndingSpec,
            clauses: ClauseSpec,
            remarks: RemarkSpec,
            editions: EditionSpec,
            surges: SurgeSpec,
            chapters: ChapterSpec,
        }
        let surfaces = reader.read(&surfaces, SurfaceSpec::read);
        surfaces.check(errors);
        talks.check(errors);
        let home = reader.read_single(&parse("home.toml"), HomeSpec::read);
        let terrain = std::mem::take(&mut reader.terrain);
        let mut content = Self {
            packs: packs.iter().skip(1).map(|pack| pack.id.clone()).collect(),
            flood: reader.read_single(&parse("flood.toml"), FloodSpec::read),
            home,
            prices: reader.read_single(&parse("prices.toml"), Prices::read),
            known: Known {
                pot: monsters.get("pot").unwrap_or_default(),
                fire: traps.get("fire").unwrap_or_default(),
                flames: surfaces.get("fire").unwrap_or_default(),
                ink: surfaces.get("ink").unwrap_or_default(),
                dummy: monsters.get("dummy").unwrap_or_default(),
                plain_elite: elites.get("plain").unwrap_or_default(),
                floor: terrain.with_id("floor").unwrap_or_default(),
                wall: terrain.with_id("wall").unwrap_or_default(),
                bridge: terrain.with_id("bridge").unwrap_or_default(),
                ..Known::default()
            },
            story: story_of(&chapters, errors),
            rules: reader.rules.take(),
            rooms: Registry::default(),
            idiom_table: idiom::IdiomTable::of(&idioms),
            idioms,
            monsters,
            traits,
            elites,
            boons,
            weapons,
            heroes,
            terrain,
            surfaces,
            traps,
            objectives,
            feats,
            events,
            people,
            talks,
            quests,
            endings,
            clauses,
            remarks,
            editions,
            surges,
            chapters,
        };
        content.check_roles(reader.role_checks.take(), errors);
        content.link_chapters(packs, errors);
        content.check_story(errors);
        content
    }

    fn check_roles(&self, checks: Vec<RoleCheck>, errors: &Errors) {
        let pot = self.known.pot;
        let pot = RoleCheck {
            origin: self.monsters.origin(pot).clone(),
            kind: pot,
            roles: &[Role::Prop],
        };
        for check in checks.into_iter().chain([pot]) {
            let id = self.id(check.kind);
            let role = self[check.kind].role;
            if !check.roles.contains(&role) {
                let wanted: Vec<_> = check.roles.iter().map(|role| role.name()).collect();
                errors.add(
                    check.origin,
                    format!(
                        "`{id}` is a {}, and this has to be a {}",
                        role.name(),
                        wanted.join(" or a ")
                    ),
                );
            }
        }
    }

    fn link_chapters(&mut self, packs: &[&Pack], errors: &Errors) {
        let (all_rooms, unread) = rooms::read(packs, self, errors);
        self.rooms = all_rooms;
        self.known.flood_room = self.rooms.get(rooms::FLOOD).unwrap_or_default();
        if let Some(flood) = self.rooms.get(rooms::FLOOD)
            && !self[flood].people.is_empty()
        {
            let reason = "there is no time to talk in the Flood; take `people` out";
            errors.add(self.rooms.origin(flood).clone(), reason);
        }
        self.known.rehearsal_room = self.rooms.get(rooms::REHEARSAL).unwrap_or_default();
        self.known.trial_room = self.rooms.get(rooms::TRIAL).unwrap_or_default();
        self.link_home(errors);

        let played: Vec<_> = self.played_chapters().collect();
        for (index, chapter) in played.into_iter().enumerate() {
            let rooms = rooms::of_chapter(chapter, self, &unread, errors);
            let traps = self.traps_in(chapter);
            let spec = &mut self.chapters[chapter];
            spec.number = index + 1;
            spec.next = self.story.get(index + 1).copied();
            spec.rooms = rooms;
            spec.traps = traps;
        }
    }

    /// The traps of a chapter. Of two traps for one ground, the later counts.
    fn traps_in(&self, chapter: Chapter) -> Vec<Trap> {
        let mut traps = Vec::new();
        for (trap, spec) in self.traps.iter().filter(|(_, spec)| spec.ground.is_some()) {
            if spec.chapters.is_empty() || spec.chapters.contains(&chapter) {
                traps.retain(|&older: &Trap| self[older].ground != spec.ground);
                traps.push(trap);
            }
        }
        traps
    }
}

fn check_packs(packs: &[&Pack], errors: &Errors) {
    for (index, pack) in packs.iter().enumerate() {
        for error in &pack.errors {
            errors.add(error.origin.clone(), error.message.clone());
        }
        if let Some(earlier) = packs[..index].iter().find(|earlier| earlier.id == pack.id) {
            let origin = Origin {
                pack: pack.label.clone(),
                file: Pack::MANIFEST.into(),
                line: 0,
            };
            errors.add(
                origin,
                format!("{} has the id `{}` too; change one", earlier.label, pack.id),
            );
        }
    }
}

/// Puts the chapters in the order in which they are played.
fn story_of(chapters: &Registry<ChapterSpec>, errors: &Errors) -> Vec<Chapter> {
    const MAX_CHAPTERS: usize = 64;
    let mut story = Vec::new();
    let of_the_story = chapters
        .iter()
        .filter(|(_, spec)| spec.part == ChapterPart::Story);
    for (chapter, spec) in of_the_story {
        let fail = |reason: String| errors.add(chapters.origin(chapter).clone(), reason);
        if story.len() == MAX_CHAPTERS {
            fail(format!("a story has at most {MAX_CHAPTERS} chapters"));
        } else if let Some(later) = spec.before {
            match story.iter().position(|&placed| placed == later) {
                Some(place) => story.insert(place, chapter),
                None => {
                    fail("`before` has to name a chapter that is written before this one".into())
                }
            }
        } else {
            story.push(chapter);
        }
    }
    if let Some(first) = chapters.keys().next().filter(|_| story.is_empty()) {
        let reason = "no chapter is left in the story; take `part` out of one";
        errors.add(chapters.origin(first).clone(), reason);
    }

    story
}
