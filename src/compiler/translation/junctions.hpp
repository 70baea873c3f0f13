#pragma once

#include <map>

#include "compiler/translation/machine.hpp"

// Where paths of the code part and meet.

namespace gg::compiler {

/// What all the values that may come to one slot have in common.
struct Mould {
  Form form;
  Kinds kinds;
  bool lasting;

  bool operator==(const Mould&) const = default;
  [[nodiscard]] static Mould of(const Value& value);
  [[nodiscard]] Mould with(const Mould& other) const;
};

/// For each slot, its mould if it differs between the paths.
using Moulds = std::vector<std::optional<Mould>>;

/// The state that several paths agree on, and the variables that carry what they do not.
class Junction {
 public:
  /// `shared.held` lists only values that are the same on every path. `held` says, for each slot
  /// with a mould, whether it comes with a reference. A budget or a start of 0 differs too.
  Junction(Machine& machine, State shared, const Moulds& moulds, const std::vector<bool>& held);

  /// Brings the machine's state to the junction's.
  void flow_in(Machine& machine) const;
  /// Gives the machine that state, after the label.
  void take_over(Machine& machine) const;

  State shared;

 private:
  struct Carried {
    size_t slot;
    Mould mould;
    bool held;
    Node variable;
    Node flag;
  };

  std::vector<Carried> carried_;
  Node budget_ = 0;
  Node run_start_ = 0;
};

/// Jumps away. The machine then has no state until it arrives somewhere.
[[nodiscard]] Edge depart(Machine& machine);
[[nodiscard]] Edge depart_if(Machine& machine, Node condition);
/// Goes on from where these lead. False if there are none.
bool arrive(Machine& machine, std::vector<Edge> edges);

/// A loop's head is written before its body has shown what comes back to it. So it is written for a
/// guess, and if the guess was too narrow, the whole job is done again with a wider one.
struct Guesses {
  /// By the instructions that the frames are at.
  std::map<std::vector<size_t>, Moulds> loops;
  bool widened = false;
};

class LoopHead {
 public:
  /// Places it here. The loop assigns the locals `written`.
  LoopHead(Machine& machine, Guesses& guesses, const Locals& written);
  void jump_back(Machine& machine, Guesses& guesses);

 private:
  Moulds& moulds_;
  Junction junction_;
  Label label_;
};

}  // namespace gg::compiler
