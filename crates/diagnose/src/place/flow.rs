//! A run's calls and loops, found from its lines alone: a jump back closes a loop.

use std::collections::BTreeMap;
use std::ops::Range;

/// Calls nested deeper than this count as part of the line that made them.
const MAX_DEPTH: usize = 48;
/// A call that takes no more steps is too short to do a phase.
const HELPER_STEPS: usize = 5;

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

/// What a program does between two points at which it rests: a line, or one pass over something.
pub(super) struct Act<'a> {
    pub(super) node: &'a Node<'a>,
    /// The call that it is part of, unless that holds the whole spell.
    pub(super) call: Option<&'a Node<'a>>,
    /// The loop that it is part of.
    pub(super) within: Option<&'a Node<'a>>,
    pub(super) steps: Range<usize>,
}

impl<'a> Node<'a> {
    pub(super) fn of_run(steps: &[Step<'a>]) -> Self {
        let mut reader = Reader { steps, now: 0, loops: loops(steps) };
        let children = reader.statements("", 0, &(0..usize::MAX));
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

    /// Its acts, on a line of so many `marbles`. A loop or a recursion goes over cells, and leaves the
    /// board half rewritten until it ends. Only an outer one may go over waves instead, and rest in each.
    pub(super) fn acts(&'a self, marbles: usize) -> Vec<Act<'a>> {
        let mut acts = Vec::new();
        self.add_acts(marbles, None, None, &mut acts);
        let mut start = self.steps.start;
        for act in &mut acts {
            act.steps.start = std::mem::replace(&mut start, act.steps.end);
        }
        acts
    }

    fn add_acts(
        &'a self,
        marbles: usize,
        call: Option<&'a Self>,
        within: Option<&'a Self>,
        acts: &mut Vec<Act<'a>>,
    ) {
        // A wave takes at least three marbles, even in a wrong program.
        let few = marbles / 3 + 3;
        // The loops of a wave pass over the whole line, and those of a group do not.
        let is_over_groups = || {
            self.children.iter().any(Self::has_loop)
                && self.children.iter().all(|round| round.steps.len() < marbles)
        };
        let is_recursion = |node: &&Self| node.kind == Kind::Call && node.function == self.function;
        let is_whole = match self.kind {
            Kind::Call => self.all().filter(is_recursion).count() > few,
            Kind::Loop => {
                within.is_some()
                    || self.children.len() > few
                    || !self.children.iter().any(Self::has_parts)
                    || is_over_groups()
            }
            Kind::Line | Kind::Round => false,
        };
        let call = if self.kind == Kind::Call { Some(self) } else { call };
        let is_helper =
            |child: &Self| self.kind == Kind::Line && !child.has_parts() && within.is_some();
        for child in self.children.iter().filter(|child| !is_whole && !is_helper(child)) {
            child.add_acts(
                marbles,
                call,
                within.or((self.kind == Kind::Loop).then_some(self)),
                acts,
            );
        }
        if is_whole || self.kind == Kind::Line {
            acts.push(Act { node: self, call, within, steps: self.steps.clone() });
        }
    }

    /// Whether it does more than fetch and store cells.
    pub(super) fn has_parts(&self) -> bool {
        let is_long_call = |node: &Self| node.kind == Kind::Call && node.steps.len() > HELPER_STEPS;
        self.all().any(|node| node.kind == Kind::Loop || is_long_call(node))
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

impl Act<'_> {
    pub(super) fn is_pass(&self) -> bool {
        self.node.kind != Kind::Line
    }
}

/// The last line of each loop, by its first.
fn loops(steps: &[Step<'_>]) -> BTreeMap<usize, usize> {
    let mut loops = BTreeMap::new();
    let (mut previous, mut callers) = (0, Vec::new());
    for step in steps {
        match *step {
            Step::Call(_) => callers.push(std::mem::take(&mut previous)),
            Step::Return => previous = callers.pop().unwrap_or(0),
            Step::Line(line) => {
                if line <= previous {
                    let last = loops.entry(line).or_insert(line);
                    *last = previous.max(*last);
                }
                previous = line;
            }
        }
    }
    // A loop that ends with another is left from the inner one's first line.
    for (first, last) in loops.clone().into_iter().rev() {
        let inner = loops.range(first..=last).map(|(_, &last)| last).max();
        loops.insert(first, inner.unwrap_or(last));
    }
    loops
}

struct Reader<'s, 'a> {
    steps: &'s [Step<'a>],
    now: usize,
    loops: BTreeMap<usize, usize>,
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
            body.extend(self.statements(function, depth, &(line + 1..last.saturating_add(1))));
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
        Node { kind: Kind::Call, function, line, last_line: line, steps: start..end, children }
    }
}
