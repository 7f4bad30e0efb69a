//! A uniform grid that finds which boxes may overlap.

use super::fixed::Vec2;

/// Buckets are never smaller than a tile.
const SMALLEST_BUCKET_SHIFT: u32 = Vec2::UNIT.ilog2();

/// An axis-aligned box, with both ends included.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    fn overlaps(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }
}

/// Boxes, counting-sorted by the bucket of their low corner.
///
/// Each box is in one bucket only, so none is reported twice; a query makes up for that by looking
/// further back, by the size of the largest box.
#[derive(Clone, Debug, Default)]
pub struct Buckets {
    origin: Vec2,
    shift: u32,
    size: Vec2,
    largest: Vec2,
    starts: Vec<u32>,
    entries: Vec<(Bounds, u32)>,
    scans: Vec<Scan>,
    found: Vec<[u32; 2]>,
}

/// The entries of one row that a query has yet to try.
#[derive(Clone, Copy, Debug)]
struct Scan {
    query: u32,
    next: u32,
    end: u32,
}

/// Pushes `item` if it is wanted, without a branch.
fn push_if<T>(list: &mut Vec<T>, item: T, is_wanted: bool) {
    list.push(item);
    list.truncate(list.len() - usize::from(!is_wanted));
}

impl Buckets {
    /// Sorts `boxes` into buckets. From then on a box is known by its position in `boxes`.
    pub fn rebuild(&mut self, boxes: &[Bounds]) {
        self.entries.clear();
        let Some(&first) = boxes.first() else { return };
        self.fit(first, boxes);
        self.starts.clear();
        self.starts
            .resize((self.size.x * self.size.y) as usize + 1, 0);
        for bounds in boxes {
            let bucket = self.bucket_of(bounds.min);
            self.starts[bucket] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(boxes.len(), (first, 0));
        for (index, &bounds) in boxes.iter().enumerate() {
            let bucket = self.bucket_of(bounds.min);
            self.starts[bucket] -= 1;
            self.entries[self.starts[bucket] as usize] = (bounds, index as u32);
        }
    }

    /// Finds each pair of a query and a box that overlap, once, as their two positions.
    ///
    /// Whether a row has boxes, and whether one overlaps, cannot be predicted. So all the queries advance together,
    /// a box at a time, and nothing branches on either.
    pub fn overlapping(&mut self, queries: &[Bounds]) -> &[[u32; 2]] {
        self.found.clear();
        if self.entries.is_empty() {
            return &self.found;
        }
        for (query, bounds) in (0..).zip(queries) {
            let low = self.place_of(bounds.min - self.largest);
            let high = self.place_of(bounds.max);
            // Most queries span one row or two, and looking at a second is cheaper than asking.
            for row in low.y..=high.y.max(low.y + 1) {
                let first = row.min(high.y) * self.size.x;
                let [next, end] = [low.x, high.x + 1].map(|x| self.starts[(first + x) as usize]);
                push_if(
                    &mut self.scans,
                    Scan { query, next, end },
                    (next < end) & (row <= high.y),
                );
            }
        }
        while !self.scans.is_empty() {
            let mut left = 0;
            for index in 0..self.scans.len() {
                let Scan { query, next, end } = self.scans[index];
                let (bounds, position) = self.entries[next as usize];
                push_if(
                    &mut self.found,
                    [query, position],
                    bounds.overlaps(queries[query as usize]),
                );
                self.scans[left] = Scan {
                    query,
                    next: next + 1,
                    end,
                };
                left += usize::from(next + 1 < end);
            }
            self.scans.truncate(left);
        }
        &self.found
    }

    /// Sizes the grid, so that the number of buckets is in proportion to the number of boxes,
    /// however far apart they are.
    fn fit(&mut self, first: Bounds, boxes: &[Bounds]) {
        let mut low = first.min;
        let mut high = first.min;
        let mut largest = Vec2::ZERO;
        for Bounds { min, max } in boxes {
            low = Vec2::new(low.x.min(min.x), low.y.min(min.y));
            high = Vec2::new(high.x.max(min.x), high.y.max(min.y));
            largest = Vec2::new(largest.x.max(max.x - min.x), largest.y.max(max.y - min.y));
        }
        self.origin = low;
        self.largest = largest;
        let span = high - low;
        for shift in SMALLEST_BUCKET_SHIFT.. {
            self.shift = shift;
            self.size = Vec2::new((span.x >> shift) + 1, (span.y >> shift) + 1);
            if self.size.x as usize * self.size.y as usize <= 4 * boxes.len() {
                break;
            }
        }
    }

    fn place_of(&self, point: Vec2) -> Vec2 {
        let offset = point - self.origin;
        let along = |offset: i32, buckets: i32| (offset >> self.shift).max(0).min(buckets - 1);
        Vec2::new(along(offset.x, self.size.x), along(offset.y, self.size.y))
    }

    fn bucket_of(&self, point: Vec2) -> usize {
        let place = self.place_of(point);
        (place.y * self.size.x + place.x) as usize
    }
}
