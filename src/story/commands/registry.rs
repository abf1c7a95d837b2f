//! Commands and functions by name.

use super::{Argument, Arguments, Wait, argument::QUESTION};
use crate::{
    Error, Result,
    flags::{EventId, Type, Value},
    state::Context,
    story::yarn::{Count, Parameter, Signature},
};
use std::{collections::BTreeMap, rc::Rc};

pub(crate) const COMPUTED_NAME: &str = "a command's name must be written outright, so that no value can choose it";

/// The commands and functions that Yarn can use. The default has the stock ones, and
/// [`App::command`](crate::App::command) and [`App::function`](crate::App::function) add a game's own.
///
/// ```
/// # use tallgrass::{prelude::*, story::commands::Commands};
/// let mut commands = Commands::<u32>::default();
/// commands.add("score", |cx: &mut Context<u32>, points: u32| cx.game += points);
/// commands.add_function("is_winning", |cx: &mut Context<u32>| cx.game > 100);
/// assert!(commands.signatures().any(|it| it.to_string() == "<<score whole number>>"));
/// ```
pub struct Commands<G = ()> {
    commands: BTreeMap<String, Entry<G, Wait>>,
    functions: BTreeMap<String, Entry<G, Value>>,
}

struct Entry<G, T> {
    signature: Signature,
    /// In step with the signature's parameters.
    checks: Vec<Check>,
    takes_question: bool,
    call: Call<G, T>,
}

type Check = fn(&mut Arguments) -> Result<()>;
type Call<G, T> = Rc<dyn Fn(&mut Context<G>, &mut Arguments) -> Result<T>>;

/// A function of the context and up to eight [`Argument`]s, which are `A`.
pub trait Handler<G, A>: 'static {
    /// What it returns.
    type Output;

    #[doc(hidden)]
    fn parameters() -> Vec<(Parameter, Check)>;

    #[doc(hidden)]
    fn handle(&self, cx: &mut Context<G>, arguments: &mut Arguments) -> Result<Self::Output>;
}

macro_rules! handlers {
    ($(($($argument:ident)*))*) => {$(
        impl<G, T, F: Fn(&mut Context<G>, $($argument),*) -> T + 'static, $($argument: Argument),*>
            Handler<G, ($($argument,)*)> for F
        {
            type Output = T;

            fn parameters() -> Vec<(Parameter, Check)> {
                vec![$(($argument::PARAMETER, |arguments| $argument::read(arguments).map(drop))),*]
            }

            fn handle(&self, cx: &mut Context<G>, _arguments: &mut Arguments) -> Result<T> {
                Ok(self(cx, $($argument::read(_arguments)?),*))
            }
        }
    )*};
}

handlers!(() (A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E H) (A B C D E H I) (A B C D E H I J));

/// What a command may return: `()`, a [`Wait`], or a `Result` of either.
pub trait IntoWait {
    /// The same as something to wait for.
    fn into_wait(self) -> Result<Wait>;
}

impl IntoWait for () {
    fn into_wait(self) -> Result<Wait> {
        Ok(Wait::none())
    }
}

impl IntoWait for Wait {
    fn into_wait(self) -> Result<Wait> {
        Ok(self)
    }
}

impl<T: IntoWait> IntoWait for Result<T> {
    fn into_wait(self) -> Result<Wait> {
        self?.into_wait()
    }
}

/// What a function may return: a `bool`, a number, a `String`, or a `Result` of one.
pub trait IntoValue {
    /// Its type in Yarn.
    const TYPE: Option<Type>;

    /// The same as a value.
    fn into_value(self) -> Result<Value>;
}

impl<T: Argument + Into<Value>> IntoValue for T {
    const TYPE: Option<Type> = T::PARAMETER.value_type;

    fn into_value(self) -> Result<Value> {
        Ok(self.into())
    }
}

impl<T: IntoValue> IntoValue for Result<T> {
    const TYPE: Option<Type> = T::TYPE;

    fn into_value(self) -> Result<Value> {
        self?.into_value()
    }
}

impl<G: 'static> Commands<G> {
    pub(super) fn none() -> Self {
        Self { commands: BTreeMap::new(), functions: BTreeMap::new() }
    }

    /// Makes a function the command `<<name ...>>`, in the place of any other of that name.
    pub fn add<A, F: Handler<G, A, Output: IntoWait>>(&mut self, name: &str, command: F) -> &mut Self {
        let call: Call<G, Wait> = Rc::new(move |cx, arguments| command.handle(cx, arguments)?.into_wait());
        self.commands.insert(name.into(), Entry::new(name, F::parameters(), None, call));
        self
    }

    /// Lets expressions call a function as `name(...)`, in the place of any other of that name.
    pub fn add_function<A, F: Handler<G, A, Output: IntoValue>>(&mut self, name: &str, function: F) -> &mut Self {
        let call: Call<G, Value> = Rc::new(move |cx, arguments| function.handle(cx, arguments)?.into_value());
        let result =
            const { <F::Output as IntoValue>::TYPE.expect("a function must give one type, and so not `Value`") };
        self.functions.insert(name.into(), Entry::new(name, F::parameters(), Some(result), call));
        self
    }

    /// What each command takes, and then each function.
    pub fn signatures(&self) -> impl Iterator<Item = &Signature> {
        self.commands.values().map(|it| &it.signature).chain(self.functions.values().map(|it| &it.signature))
    }

    pub(crate) fn function_signatures(&self) -> Vec<Signature> {
        self.functions.values().map(|function| function.signature.clone()).collect()
    }

    pub(crate) fn start(&self, cx: &mut Context<G>, name: &str, mut arguments: Arguments) -> Result<Wait> {
        let command = find("command", &self.commands, name)?;
        command.signature.check_count(arguments.len())?;
        (command.call)(cx, &mut arguments)
    }

    pub(crate) fn call(&self, cx: &mut Context<G>, name: &str, values: &[Value], event: &EventId) -> Result<Value> {
        (find("function", &self.functions, name)?.call)(cx, &mut Arguments::new(values, event))
    }

    #[cfg(feature = "tools")]
    pub(crate) fn has(&self, command: &str) -> bool {
        self.commands.contains_key(command)
    }

    pub(crate) fn takes_question(&self, name: &str) -> bool {
        self.commands.get(name).is_some_and(|command| command.takes_question)
    }

    /// Checks a command as far as its words are written outright.
    pub(crate) fn check(&self, words: &[Option<&str>]) -> Result<()> {
        let command = find("command", &self.commands, words[0].ok_or_else(|| Error::new(COMPUTED_NAME))?)?;
        command.signature.check_count(words.len() - 1)?;
        let mut parameters = command.signature.parameters.iter().zip(&command.checks).zip(1..words.len());
        parameters.try_for_each(|((parameter, check), at)| {
            // The words of a list or a route are checked together.
            let taken = if parameter.count == Count::Rest { &words[at..] } else { &words[at..=at] };
            let values: Option<Vec<Value>> = taken.iter().map(|word| word.map(Value::from)).collect();
            values.map_or(Ok(()), |values| check(&mut Arguments::new(&values, &EventId::default())))
        })
    }

    pub(crate) fn check_function(&self, name: &str) -> Result<()> {
        find("function", &self.functions, name).map(drop)
    }
}

fn find<'a, T>(kind: &str, entries: &'a BTreeMap<String, T>, name: &str) -> Result<&'a T> {
    entries.get(name).ok_or_else(|| Error::unknown(kind, name, entries.keys()))
}

impl<G, T> Entry<G, T> {
    fn new(name: &str, parameters: Vec<(Parameter, Check)>, result: Option<Type>, call: Call<G, T>) -> Self {
        let takes_question = parameters.iter().any(|(it, _)| it.count == Count::Zero && it.kind == QUESTION);
        let (parameters, checks) = parameters.into_iter().filter(|(it, _)| it.count != Count::Zero).unzip();
        Self { signature: Signature { name: name.into(), parameters, result }, checks, takes_question, call }
    }
}

impl<G, T> Clone for Entry<G, T> {
    fn clone(&self) -> Self {
        Self { signature: self.signature.clone(), checks: self.checks.clone(), call: self.call.clone(), ..*self }
    }
}

impl<G> Clone for Commands<G> {
    fn clone(&self) -> Self {
        Self { commands: self.commands.clone(), functions: self.functions.clone() }
    }
}
