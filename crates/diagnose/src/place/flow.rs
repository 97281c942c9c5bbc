//! A run's calls and loops, found from its lines alone: a jump back closes a loop.

use std::collections::BTreeMap;
use std::ops::Range;

/// Calls nested deeper than this count as part of the line that made them.
const MAX_DEPTH: usize = 48;
/// No solution has more loops, or rests more often in one spell.
const MAX_LOOPS: usize = 200;
const MAX_RESTS: usize = 600;
/// A loop with more rounds is taken to go over cells, and not over waves.
const MAX_WAVES: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Step<'a> {
    Line(usize),
    Call(&'a str),
    Return,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Its children are lines and loops.
    Call,
    /// Its children are calls.
    Line,
    /// Its children are rounds, except those that only tested whether to go on.
    Loop,
    /// Its children are lines and loops.
    Round,
}

pub(super) struct Node<'a> {
    pub(super) kind: Kind,
    /// Empty outside all functions.
    pub(super) function: &'a str,
    pub(super) line: usize,
    pub(super) last_line: usize,
    pub(super) steps: Range<usize>,
    pub(super) children: Vec<Self>,
}

/// The end of a line, a loop or a call, where a board may be whole.
pub(super) struct Rest<'t, 'a> {
    pub(super) node: &'t Node<'a>,
    /// The lines that lead to it from the loop over the spells, with 0 for each call.
    pub(super) path: Vec<usize>,
    /// The round of the loop that it is in, from 0.
    pub(super) round: Option<usize>,
}

/// The last line of each loop, by its first.
pub(super) struct Loops(BTreeMap<usize, usize>);

impl<'a> Node<'a> {
    /// The whole run, as a call with no name.
    pub(super) fn of_run(steps: &[Step<'a>], loops: &Loops) -> Self {
        let children =
            Reader { steps, now: 0, loops: &loops.0 }.statements("", 0, &(0..usize::MAX));
        Self {
            kind: Kind::Call,
            function: "",
            line: 0,
            last_line: 0,
            steps: 0..steps.len(),
            children,
        }
    }

    /// This node and all within it, the outer ones first.
    pub(super) fn all(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|node| waiting.extend(node.children.iter().rev()))
        })
    }

    pub(super) fn has_loop(&self) -> bool {
        self.all().any(|node| node.kind == Kind::Loop)
    }

    pub(super) fn longest_loop_at(&self, line: usize) -> Option<&Self> {
        let loops = self.all().filter(|node| node.kind == Kind::Loop && node.line == line);
        loops.max_by_key(|node| node.steps.len())
    }

    /// The rests within a round, in order of time. Only a loop that may go over the waves is entered.
    pub(super) fn rests(&self) -> Vec<Rest<'_, 'a>> {
        let mut rests = Vec::new();
        self.children.iter().for_each(|child| child.add_rests(&[], None, &mut rests));
        rests
    }

    fn add_rests<'t>(
        &'t self,
        outer: &[usize],
        round: Option<usize>,
        rests: &mut Vec<Rest<'t, 'a>>,
    ) {
        if rests.len() >= MAX_RESTS {
            return;
        }
        let path = [outer, &[if self.kind == Kind::Call { 0 } else { self.line }]].concat();
        if self.kind != Kind::Loop {
            self.children.iter().for_each(|child| child.add_rests(&path, round, rests));
        } else if round.is_none()
            && self.children.len() <= MAX_WAVES
            && self.children.iter().any(Self::has_loop)
        {
            for (index, round) in self.children.iter().enumerate() {
                round.children.iter().for_each(|child| child.add_rests(&path, Some(index), rests));
            }
        }
        rests.push(Rest { node: self, path, round });
    }

    /// How often a loop went round.
    pub(super) fn repeats(&self) -> usize {
        let in_rounds: usize = self.children.iter().map(|round| round.steps.len()).sum();
        self.children.len() + self.steps.len() - in_rounds
    }

    /// The innermost loop that took most of the run and had not ended when the run was cut.
    pub(super) fn endless_loop(&self) -> Option<&Self> {
        let open = std::iter::successors(Some(self), |node| node.children.last());
        let is_endless = |node: &&Self| {
            node.steps.end == self.steps.end && 2 * node.steps.len() > self.steps.len()
        };
        open.filter(is_endless).filter(|node| node.kind == Kind::Loop).last()
    }
}

impl Loops {
    /// Those of several runs of one program.
    pub(super) fn of<'s>(runs: impl IntoIterator<Item = &'s [Step<'s>]>) -> Self {
        let mut loops = BTreeMap::new();
        for steps in runs {
            let (mut previous, mut callers) = (0, Vec::new());
            for step in steps {
                match *step {
                    Step::Call(_) => callers.push(std::mem::take(&mut previous)),
                    Step::Return => previous = callers.pop().unwrap_or(0),
                    Step::Line(line) => {
                        if line <= previous && loops.len() < MAX_LOOPS {
                            let last = loops.entry(line).or_insert(line);
                            *last = previous.max(*last);
                        }
                        previous = line;
                    }
                }
            }
        }
        // A loop that ends with another is left from the inner one's first line.
        for (first, last) in loops.clone().into_iter().rev() {
            let inner = loops.range(first..=last).map(|(_, &last)| last).max();
            loops.insert(first, inner.unwrap_or(last));
        }
        Self(loops)
    }
}

struct Reader<'s, 'a> {
    steps: &'s [Step<'a>],
    now: usize,
    loops: &'s BTreeMap<usize, usize>,
}

impl<'a> Reader<'_, 'a> {
    fn line(&self) -> Option<usize> {
        if let Step::Line(line) = *self.steps.get(self.now)? { Some(line) } else { None }
    }

    /// Reads on while the function stays within `lines`.
    fn statements(
        &mut self,
        function: &'a str,
        depth: usize,
        lines: &Range<usize>,
    ) -> Vec<Node<'a>> {
        let mut nodes = Vec::new();
        loop {
            if let Some(Step::Call(_)) = self.steps.get(self.now) {
                nodes.push(self.statement(function, depth, 0));
                continue;
            }
            let Some(line) = self.line().filter(|line| lines.contains(line)) else { return nodes };
            let around = self.loops.range(lines.start..=line).find(|&(_, &last)| last >= line);
            nodes.push(match around.filter(|_| depth < 4 * MAX_DEPTH) {
                Some((&first, &last)) => self.whole_loop(function, depth + 1, first, last),
                None => self.statement(function, depth, line),
            });
        }
    }

    fn whole_loop(
        &mut self,
        function: &'a str,
        depth: usize,
        line: usize,
        last: usize,
    ) -> Node<'a> {
        let node =
            |kind, steps, children| Node { kind, function, line, last_line: last, steps, children };
        let (start, mut rounds) = (self.now, Vec::new());
        while let Some(now) = self.line().filter(|now| (line..=last).contains(now)) {
            let start = self.now;
            let mut body =
                Vec::from_iter((now == line).then(|| self.statement(function, depth, line)));
            body.extend(self.statements(function, depth, &(line + 1..last + 1)));
            if now != line || self.now > start + 1 {
                rounds.push(node(Kind::Round, start..self.now, body));
            }
        }
        node(Kind::Loop, start..self.now, rounds)
    }

    fn statement(&mut self, function: &'a str, depth: usize, line: usize) -> Node<'a> {
        let (start, mut children) = (self.now, Vec::new());
        self.now += usize::from(self.line().is_some());
        while let Some(&Step::Call(callee)) = self.steps.get(self.now) {
            children.push(self.call(callee, depth + 1));
        }
        Node { kind: Kind::Line, function, line, last_line: line, steps: start..self.now, children }
    }

    fn call(&mut self, function: &'a str, depth: usize) -> Node<'a> {
        let start = self.now;
        self.now += 1;
        let line = self.line().unwrap_or(0);
        let lines = if depth < MAX_DEPTH { 0..usize::MAX } else { 0..0 };
        let children =
            if lines.is_empty() { Vec::new() } else { self.statements(function, depth, &lines) };
        let mut open = 1;
        while let Some(step) = self.steps.get(self.now).filter(|_| open > 0) {
            open +=
                i32::from(matches!(step, Step::Call(_))) - i32::from(matches!(step, Step::Return));
            self.now += 1;
        }
        // What is seen after the return is the caller's doing.
        let end = self.now - usize::from(open == 0);
        let last_line = children.iter().map(|child| child.last_line).max().unwrap_or(line);
        Node { kind: Kind::Call, function, line, last_line, steps: start..end, children }
    }
}
