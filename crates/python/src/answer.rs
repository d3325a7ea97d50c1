//! The class `Answer`. It keeps bare digits, and makes Python objects only when they are asked for.

use std::ops::ControlFlow;
use std::sync::Arc;

use alphametic::{End, Options, Solver, Summary, Verdict, review};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyList, PyType};

use crate::error::{bad_option, unsolved};
use crate::solution::{Solution, display, restore};
use crate::source::{Pickled, Source, read, to_json};
use crate::watch::detached;

/// The solutions of a puzzle, and what is known about any others. It is true if it has a solution.
#[pyclass(module = "alphametic", frozen, eq)]
pub struct Answer {
    source: Arc<Source>,
    /// Those of each solution in turn.
    digits: Vec<u8>,
    summary: Summary,
    solutions: PyOnceLock<Py<PyList>>,
}

impl Answer {
    pub fn of(text: String, options: &Arc<Options>, solver: &Solver, limit: Option<u64>) -> PyResult<Self> {
        let mut digits = Vec::new();
        let summary = solver.stream(&read(&text, options)?, limit, |solution| {
            digits.extend_from_slice(solution.digits());
            ControlFlow::Continue(())
        });
        let summary = summary.map_err(unsolved)?;
        Ok(Self { source: Source::new(text, options), digits, summary, solutions: PyOnceLock::new() })
    }

    fn each_solution(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        let size = self.source.puzzle().unknowns().len();
        (0..self.summary.count as usize)
            .map(move |n| self.digits.get(n * size..(n + 1) * size).unwrap_or(&[]))
    }

    fn words(&self) -> Verdict<'_> {
        Verdict::new(self.source.puzzle(), &self.summary)
    }
}

/// The effort spent is no part of an answer.
impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        let found = |answer: &Self| Summary { nodes: 0, ..answer.summary.clone() };
        self.digits == other.digits && found(self) == found(other) && self.source == other.source
    }
}

#[pymethods]
impl Answer {
    #[new]
    fn unpickle(source: Pickled, digits: Vec<u8>, summary: &str) -> PyResult<Self> {
        let (count, end, find, nodes) = serde_json::from_str(summary).map_err(bad_option)?;
        let summary = Summary { count, end, find, nodes };
        Ok(Self { source: Source::unpickle(source)?, digits, summary, solutions: PyOnceLock::new() })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Pickled, Vec<u8>, String)) {
        let Summary { count, end, find, nodes } = &self.summary;
        (
            py.get_type::<Self>(),
            (self.source.pickle(), self.digits.clone(), to_json(&(count, end, find, nodes))),
        )
    }

    /// How the puzzle was read, on one line.
    #[getter]
    fn puzzle(&self) -> String {
        self.source.puzzle().to_string()
    }

    /// The same for display, with a long calculation named instead of written out.
    #[getter]
    fn _outline(&self) -> String {
        self.source.puzzle().read_as()
    }

    /// The base of the numbers.
    #[getter]
    fn base(&self) -> u8 {
        self.source.puzzle().rules().base
    }

    /// The solutions, up to the limit, in an order that does not depend on the threads.
    #[getter]
    fn solutions(&self, py: Python) -> PyResult<&Py<PyList>> {
        self.solutions.get_or_try_init(py, || {
            let solution = |digits: &[u8]| Solution { digits: digits.to_vec(), source: self.source.clone() };
            Ok(PyList::new(py, self.each_solution().map(solution))?.unbind())
        })
    }

    /// How many solutions are listed.
    #[getter]
    fn count(&self) -> u128 {
        self.summary.count
    }

    /// Whether it is proved that no other solution exists.
    #[getter]
    fn complete(&self) -> bool {
        self.summary.end == End::Complete
    }

    /// Whether it is proved that there is exactly one solution.
    #[getter]
    fn unique(&self) -> bool {
        self.complete() && self.summary.count == 1
    }

    /// Whether the timeout ended the search.
    #[getter]
    fn stopped(&self) -> bool {
        self.summary.end == End::Stopped
    }

    /// The distinct values of the expression to find, ascending, or the best value; `None` with no goal.
    #[getter]
    fn find(&self) -> Option<Vec<String>> {
        self.summary.find.clone()
    }

    /// The partial assignments that the search tried.
    #[getter]
    fn nodes(&self) -> u64 {
        self.summary.nodes
    }

    /// In words: no solution, unique, exactly N, more than N, or incomplete.
    #[getter]
    fn verdict(&self) -> String {
        self.words().to_string()
    }

    /// In words: whether the value to find is determined, or the best value.
    #[getter]
    fn finding(&self) -> Option<String> {
        self.words().finding()
    }

    /// Why there is no solution, where that is simple.
    #[getter]
    fn reason(&self, py: Python) -> PyResult<Option<String>> {
        if self.__bool__() || !self.complete() {
            return Ok(None);
        }
        let reason = detached(py, |signals| Ok(review::why_unsolvable(self.source.puzzle(), signals)))?;
        Ok(reason.map(|reason| reason.to_string()))
    }

    /// The answer as one JSON object, with the fields that the command line prints.
    fn to_json(&self) -> PyResult<String> {
        let solutions = self.each_solution().map(|digits| restore(&self.source, digits));
        let (puzzle, solutions) = (self.source.puzzle(), solutions.collect::<PyResult<_>>()?);
        Ok(to_json(&alphametic::Answer { puzzle, solutions, summary: self.summary.clone() }))
    }

    fn __bool__(&self) -> bool {
        self.summary.count > 0
    }

    fn __repr__(&self) -> String {
        format!("<Answer to {}: {}>", self.source.puzzle(), self.words())
    }

    fn __str__(this: Bound<Self>) -> PyResult<String> {
        display("answer_text", this.into_any())
    }

    fn _repr_html_(this: Bound<Self>) -> PyResult<String> {
        display("answer_html", this.into_any())
    }
}
