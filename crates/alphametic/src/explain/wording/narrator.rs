//! Walking a proof in reading order, and writing a numbered step for each part of it.

use super::board::Board;
use super::english::{self, with_signs};
use super::names::Names;
use super::retell::retell;
use super::voice::Voice;
use crate::explain::model::{Kind, Model, Var};
use crate::explain::proof::{Conclusion, Deduction, End, Fact, Proof};
use crate::explain::rules::Reason;
use crate::explain::{Carry, Claim, Rule, Step};
use crate::puzzle::Solution;

pub(super) struct Narrator<'a> {
    pub model: &'a Model<'a>,
    pub names: &'a Names<'a>,
    pub board: Board<'a>,
    /// The open suppositions, each with the number of its step.
    pub supposed: Vec<(Fact, usize)>,
    pub steps: Vec<Step>,
}

impl<'a> Narrator<'a> {
    pub fn tell(model: &'a Model<'a>, names: &'a Names<'a>, proof: &Proof) -> Vec<Step> {
        let mut narrator =
            Self { model, names, board: Board::new(model), supposed: Vec::new(), steps: Vec::new() };
        narrator.proof(proof);
        narrator.steps
    }

    pub fn voice<'v>(&'v self, premises: &'v [Fact], brief: bool) -> Voice<'v> {
        let mut values = self.model.full_values();
        premises.iter().for_each(|premise| values[premise.var] = premise.values);
        Voice {
            model: self.model,
            names: self.names,
            board: &self.board,
            premises,
            values,
            number: self.steps.len(),
            brief,
        }
    }

    pub fn begin(&mut self, rule: Rule) {
        self.steps.push(Step {
            rule,
            text: String::new(),
            depth: self.supposed.len(),
            candidates: Default::default(),
            digits: Vec::new(),
            carries: Vec::new(),
            premises: Vec::new(),
            conclusion: Vec::new(),
            contradiction: false,
            uses: Vec::new(),
            highlight: Vec::new(),
        });
    }

    pub fn step(&mut self) -> &mut Step {
        let last = self.steps.len() - 1;
        &mut self.steps[last]
    }

    fn claim(&self, Fact { var, values }: Fact) -> Claim {
        Claim {
            name: self.names.of(var).to_owned(),
            values: (values & self.model.variables[var].full).iter().collect(),
        }
    }

    pub fn rest_on(&mut self, premise: Fact) {
        let number = self.steps.len();
        let behind = self.board.steps_behind(premise);
        if !behind.contains(&number) {
            let claim = self.claim(premise);
            if !self.step().premises.contains(&claim) {
                self.step().premises.push(claim);
            }
        }
        self.step().uses.extend(behind.into_iter().filter(|used| (1..number).contains(used)));
    }

    pub fn conclude(&mut self, fact: Fact) {
        self.board.learn(fact, self.steps.len());
        let claim = self.claim(fact);
        self.step().conclusion.retain(|earlier| earlier.name != claim.name);
        self.step().conclusion.push(claim);
    }

    /// Adds to the text of the step, and brings its view of the board up to date.
    pub fn write(&mut self, text: &str) {
        let (model, board, names) = (self.model, &self.board, self.names);
        let candidates =
            model.puzzle.letters().map(|(var, name)| (name.to_owned(), board.values[var].digits())).collect();
        let digits = model.var_of.iter().map(|&var| Some(board.known(var)?.0 as u8)).collect();
        let carry = |var| match model.kind(var) {
            Kind::Carry(above) => {
                Some(Carry { value: board.known(var)?.0, above: above?, name: names.of(var).to_owned() })
            }
            _ => None,
        };
        let carries = (0..model.variables.len()).filter_map(carry).collect();
        let step = self.step();
        (step.candidates, step.digits, step.carries) = (candidates, digits, carries);
        step.text += if step.text.is_empty() { text.trim_start() } else { text };
        for numbers in [&mut step.uses, &mut step.highlight] {
            tiny_sort::unstable::sort(numbers);
            numbers.dedup();
        }
    }

    pub fn highlight(&mut self, var: Var) {
        let positions = self.names.positions(var);
        self.step().highlight.extend(positions);
    }

    pub fn proof(&mut self, proof: &Proof) {
        proof.deductions.iter().for_each(|deduction| self.deduction(deduction, None));
        match &proof.end {
            End::Contradiction => self.contradiction(),
            End::Solution => self.solution(),
            End::Open => {}
            End::Split(split) => self.split(split),
        }
    }

    /// Tells a deduction as a step or as the end of the last step, or else within a case of a table,
    /// where `joint` stands between two deductions.
    pub fn deduction(&mut self, deduction: &Deduction, joint: Option<&str>) {
        let (deduction, brief) = (&retell(self.model, &self.board, deduction), joint.is_some());
        let Deduction { reason, premises, conclusion } = deduction;
        let settled = if let Reason::Settled { var, .. } = *reason { Some(var) } else { None };
        if settled.is_some_and(|var| self.board.known(var).is_some()) {
            return;
        }
        let begins = !brief && (reason.is_a_step() || self.steps.is_empty());
        if begins {
            self.begin(Rule::CrossingOff);
        }
        let voice = self.voice(premises, brief);
        let (rule, text) = match settled {
            Some(var) if !reason.is_a_step() => {
                (Rule::CrossingOff, voice.leaves_one(var, premises[0].values.low()))
            }
            _ => {
                let (rule, text) = voice.deduction(deduction);
                let joint = joint.filter(|_| reason.is_a_step()).unwrap_or(" ");
                (rule, format!("{joint}{}", text.trim_start()))
            }
        };
        if begins {
            self.step().rule = rule;
        }
        premises.iter().for_each(|&premise| self.rest_on(premise));
        let facts = conclusion.facts();
        let facts = &facts[..if settled.is_some() { 1 } else { facts.len() }];
        facts.iter().for_each(|&fact| self.conclude(fact));
        self.board.latest = facts.to_vec();

        let model = self.model;
        match (reason.equation(), reason.statement()) {
            (Some(equation), _) => {
                self.step()
                    .highlight
                    .extend(model.columns_of(equation).iter().flat_map(|(_, column)| &column.positions));
            }
            (_, Some(statement)) => {
                let constraint = &model.puzzle.constraints()[model.statements[statement].constraint];
                constraint.for_each_word(&mut |word| self.step().highlight.extend(word.positions()));
            }
            _ if begins => match (reason, conclusion) {
                (Reason::OnlyPlace { .. }, Conclusion::Facts(facts)) => self.highlight(facts[0].var),
                _ => premises.iter().for_each(|premise| self.highlight(premise.var)),
            },
            _ => {}
        }
        self.write(&text);
    }

    pub fn contradiction(&mut self) {
        let text = match self.supposed.last() {
            Some(&(Fact { var, values }, number)) => {
                let (name, value) = (self.names.of(var), english::number(values.low()));
                format!(" So {name} cannot be {value}: the supposition of step {number} fails.")
            }
            None => " So the puzzle has no solution.".to_owned(),
        };
        self.step().contradiction = true;
        self.step().conclusion.clear();
        self.write(&text);
    }

    fn solution(&mut self) {
        self.begin(Rule::Solution);
        let model = self.model;
        for &var in &model.unknowns {
            self.rest_on(Fact { var, values: self.board.values[var] });
        }
        let solution = Solution { puzzle: model.puzzle, digits: model.digits(&self.board.values) };
        self.step().highlight.extend(0..model.puzzle.symbols().len());
        self.write(&format!("Every digit is known, and they fit: {}.", with_signs(&solution.to_string())));
    }
}
