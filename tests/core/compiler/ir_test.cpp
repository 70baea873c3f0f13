#include "compiler/ir/ir.hpp"

#include <catch2/catch_test_macros.hpp>

#include "compiler/wasm/schedule.hpp"

using namespace gg::compiler;

TEST_CASE("constants fold, and what is computed twice is written once") {
  Ir ir;
  const Node base = ir.parameter(0);
  const Node first = ir.load(Width::i32, base, 8, 1);
  const Node sum = ir(Op::add, ir.load(Width::i32, base, 8, 1), ir(Op::sub, ir.i32(5), ir.i32(3)));
  ir.guard(first, 0);
  ir.guard(first, 1);
  ir.guard(ir(Op::lt, ir.i32(1), ir.i32(2)), 2);
  ir.store(Width::i32, base, 0, ir(Op::add, sum, ir.load(Width::i32, base, 8, 2)));
  CHECK(to_text(ir) == R"(%1 = parameter 0
%2 = load %1 +8
%6 = add %2 2
guard %2 exit 0
%9 = load %1 +8
%10 = add %6 %9
store %1 %10 +0
)");
}

TEST_CASE("a value is shared only with what has always run before it") {
  Ir ir;
  const Node one = ir.parameter(0);
  const Node before = ir(Op::add, one, one);
  const Scope fork = ir.scope();
  ir.enter(fork);
  const Node left = ir(Op::mul, one, one);
  const Scope left_scope = ir.scope();
  ir.enter(fork);
  CHECK(ir(Op::add, one, one) == before);
  CHECK(ir(Op::mul, one, one) != left);
  CHECK(ir.common(left_scope, ir.scope()) == fork);
}

TEST_CASE("a load is written inside its use only if no store lies between") {
  Ir ir;
  const Node base = ir.parameter(0);
  const Node early = ir.load(Width::i32, base, 0, 1);
  const Node unused = ir.load(Width::i32, base, 4, 1);
  ir.store(Width::i32, base, 0, base);
  const Node late = ir.load(Width::i32, base, 0, 2);
  ir.store(Width::i32, early, 0, late);
  const Schedule schedule(ir);
  CHECK(schedule.uses[early] == Schedule::Use::alone);
  CHECK(schedule.uses[unused] == Schedule::Use::dropped);
  CHECK(schedule.uses[late] == Schedule::Use::inside);
}

TEST_CASE("a value from before a loop keeps its local to the loop's end") {
  Ir ir;
  const Node outer = ir.call(Type::i32, 1, {});
  const Label head = ir.label();
  const Label after = ir.label();
  ir.place(head);
  ir.jump_if(outer, after);
  const Node inner = ir.call(Type::i32, 1, {});
  ir.store(Width::i32, inner, 0, inner);
  ir.jump(head);
  ir.place(after);
  const Node later = ir.call(Type::i32, 1, {});
  const Schedule schedule(ir);
  CHECK(schedule.locals[inner] != schedule.locals[outer]);
  CHECK(schedule.locals[later] == schedule.locals[outer]);
  // The way out of the loop is a block around all of it.
  REQUIRE(schedule.nests.size() == 2);
  CHECK((!schedule.nests[0].is_loop && schedule.nests[1].is_loop));
  CHECK(schedule.nests[0].start == schedule.nests[1].start);
}
