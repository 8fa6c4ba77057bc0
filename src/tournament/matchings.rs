//! Lists the perfect matchings of a weighted graph, cheapest first. Vertices are called places.

use integer_blossom::max_weight_matching;

/// An edge's weight is this minus its cost. The base exceeds any total cost, so a matching of every
/// place always outweighs a smaller one.
const BASE_WEIGHT: i64 = 1 << 32;
/// [`Costs::may_have_disjoint`] tries every subset, which is too slow for more places than this.
const MAX_PLACES_CHECKED: usize = 12;

/// Two places, the lower first.
pub(super) type Pair = (usize, usize);

/// The pairs that are allowed among an even number of places, and what each costs.
#[derive(Clone)]
pub(super) struct Costs {
    places: usize,
    /// A matrix in row order, filled only above the diagonal. A weight of 0 forbids the pair.
    weights: Vec<i64>,
}

/// Lists perfect matchings by Lawler's method: after the cheapest, the rest are split into groups,
/// and the cheapest of each group is found.
pub(super) struct CheapestFirst {
    groups: Vec<Group>,
    /// The last returned matching's group, which is split only if another matching is asked for.
    latest: Option<Group>,
}

/// The matchings that `costs` allows, and the cheapest of them.
struct Group {
    costs: Costs,
    cheapest: Vec<Pair>,
}

impl Costs {
    /// `cost` is `None` for a pair that is not allowed.
    pub fn new(places: usize, cost: impl Fn(Pair) -> Option<i64>) -> Self {
        let mut costs = Self { places, weights: vec![0; places * places] };
        for one in 0..places {
            for other in one + 1..places {
                if let Some(cost) = cost((one, other)) {
                    costs.weights[one * places + other] = BASE_WEIGHT - cost;
                }
            }
        }
        costs
    }

    pub fn cheapest_first(self) -> CheapestFirst {
        CheapestFirst { groups: Vec::from_iter(Group::of(self)), latest: None }
    }

    /// A quick necessary condition for this many `matchings` with no pair in common, which a search
    /// would take very long to rule out. Always `true` for many places.
    pub fn may_have_disjoint(&self, matchings: usize) -> bool {
        if self.places > MAX_PLACES_CHECKED {
            return true;
        }
        let partners: Vec<u32> = (0..self.places).map(|place| self.partners(place)).collect();
        (1..1_u32 << self.places).all(|set| {
            let size = set.count_ones() as usize;
            let mut offered = 0;
            let mut offered_from_outside = 0;
            for (place, partners) in partners.iter().enumerate() {
                let pairs = matchings.min((partners & set).count_ones() as usize);
                offered += pairs;
                if set & 1 << place == 0 {
                    offered_from_outside += pairs;
                }
            }
            // Each place needs a partner in every matching, so an odd set needs one from outside.
            offered >= size * matchings && offered_from_outside >= size % 2 * matchings
        })
    }

    /// A bit for each place that this one may be paired with.
    fn partners(&self, place: usize) -> u32 {
        let is_allowed = |&other: &usize| self.weight((place.min(other), place.max(other))) > 0;
        (0..self.places).filter(is_allowed).map(|other| 1 << other).sum()
    }

    fn weight(&self, (one, other): Pair) -> i64 {
        self.weights[one * self.places + other]
    }

    fn forbid(&mut self, (one, other): Pair) {
        self.weights[one * self.places + other] = 0;
    }

    /// Forces the pair, by forbidding every other partner for its first place.
    fn require(&mut self, (one, other): Pair) {
        for place in (0..self.places).filter(|&place| place != other) {
            self.forbid((one.min(place), one.max(place)));
        }
    }
}

impl Group {
    /// `None` if `costs` allows no perfect matching.
    fn of(costs: Costs) -> Option<Self> {
        let mut cheapest = Vec::new();
        let mates = max_weight_matching(&costs.weights, costs.places);
        for (place, mate) in mates.into_iter().enumerate() {
            let mate = mate?;
            if place < mate {
                cheapest.push((place, mate));
            }
        }
        Some(Self { costs, cheapest })
    }

    fn weight(&self) -> i64 {
        self.cheapest.iter().map(|&pair| self.costs.weight(pair)).sum()
    }

    /// Splits the other matchings into groups, by the first pair of the cheapest that they lack.
    fn split(mut self) -> Vec<Self> {
        let mut groups = Vec::new();
        for pair in self.cheapest {
            let mut without = self.costs.clone();
            without.forbid(pair);
            groups.extend(Self::of(without));
            self.costs.require(pair);
        }
        groups
    }
}

impl Iterator for CheapestFirst {
    type Item = Vec<Pair>;

    fn next(&mut self) -> Option<Vec<Pair>> {
        if let Some(previous) = self.latest.take() {
            self.groups.extend(previous.split());
        }
        self.groups.sort_by_cached_key(Group::weight);
        let best = self.groups.pop()?;
        let matching = best.cheapest.clone();
        self.latest = Some(best);
        Some(matching)
    }
}
