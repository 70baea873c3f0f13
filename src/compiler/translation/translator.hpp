#pragma once

#include "compiler/translation/junctions.hpp"

namespace gg::compiler {

/// Translates a job in attempts, between which the script may run.
class Translator {
 public:
  explicit Translator(const Job& to_do) : job(to_do) {}

  /// Throws GiveUp if no later one could succeed.
  void attempt();

  Job job;
  /// What the last attempt made, and whether that is the whole of it.
  Translation translation;
  bool is_done = false;

 private:
  void walk_all();

  Guesses guesses_;
  int wrong_guesses_ = 0;
};

}  // namespace gg::compiler
