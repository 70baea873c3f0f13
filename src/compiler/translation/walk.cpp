// Follows the blocks of one frame, in an order in which each comes after all that lead to it.

#include <utility>

#include "compiler/bytecode/flow_graph.hpp"
#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

class Walk {
 public:
  Walk(Machine& machine, Guesses& guesses, size_t first, size_t last)
      : m_(machine),
        guesses_(guesses),
        function_(*machine.frame().function),
        graph_(function_, first, last),
        arriving_(graph_.blocks.size()) {
    send(depart(m_), first);
    run_all(graph_.outermost);
    for (auto& [edge, instruction] : leaving_) {
      arrive(m_, {std::move(edge)});
      m_.frame().at = instruction;
      m_.leave();
    }
  }

  std::vector<Edge> returns;

 private:
  void run_all(const std::vector<size_t>& blocks) {
    for (const size_t index : blocks) {
      const FlowGraph::Block& block = graph_.blocks[index];
      if (!arrive(m_, std::exchange(arriving_[index], {}))) continue;
      m_.frame().at = block.first;
      if (!block.heads_loop || is_unexpected(block.first)) {
        run_block(block);
        continue;
      }
      LoopHead head(m_, guesses_, block.written);
      run_block(block);
      run_all(block.members);
      for (Edge& edge : std::exchange(arriving_[index], {})) {
        arrive(m_, {std::move(edge)});
        head.jump_back(m_, guesses_);
      }
    }
  }

  void run_block(const FlowGraph::Block& block) {
    for (size_t at = block.first; at < block.end; ++at) {
      m_.frame().at = at;
      if (is_unexpected(at)) return m_.leave_unexpectedly();
      m_.checkpoint();
      if (m_.stack_count() > 0) m_.top() = m_.narrow(m_.top(), m_.site().top);
      if (!run(m_.bytecode())) return;
    }
    send(depart(m_), block.end);
  }

  /// Whether it goes on to the next instruction.
  bool run(const Bytecode& bytecode) {
    const bool is_in_loop_code = m_.job.loop && m_.frames.size() == 1;
    switch (bytecode.code) {
      case op_goto:
        m_.end_run(bytecode.pc + 1);
        jump(depart(m_), static_cast<size_t>(bytecode.operand));
        return false;
      case op_if_true:
      case op_if_false: branch(); return false;
      case op_for_of_next: return next_value();
      case op_return:
      case op_return_undef:
      case op_tail_call:
      case op_tail_call_method:
        if (is_in_loop_code) {
          m_.leave();
        } else {
          finish(bytecode);
        }
        return false;
      default: return run_instruction(m_, guesses_);
    }
  }

  void branch() {
    Ir& ir = m_.ir;
    const Bytecode& bytecode = m_.bytecode();
    const auto target = static_cast<size_t>(bytecode.operand);
    const size_t next = m_.frame().at + 1;
    Node is_taken = truth_of(m_, m_.top());
    if (bytecode.code == op_if_false) is_taken = ir(Op::is_zero, is_taken);
    if (!ir.constant(is_taken) && (is_unexpected(target) || is_unexpected(next))) {
      m_.guard(is_unexpected(next) ? is_taken : ir(Op::is_zero, is_taken));
      is_taken = ir.i32(is_unexpected(next) ? 1 : 0);
    }
    m_.drop(1);
    m_.end_run(bytecode.pc + 1);
    const std::optional<int64_t> known = ir.constant(is_taken);
    if (!known) jump(depart_if(m_, is_taken), target);
    jump(depart(m_), known.value_or(0) != 0 ? target : next);
  }

  /// In a loop a branch follows, whose outcome is known on each path.
  bool next_value() {
    std::optional<Edge> ended = iterate(m_);
    if (!ended) return true;
    if (!function_.code[m_.frame().at + 1].is_branch()) {
      return arrive(m_, {std::move(*ended), depart(m_)});
    }
    ++m_.frame().at;
    branch();
    arrive(m_, {std::move(*ended)});
    branch();
    return false;
  }

  void finish(const Bytecode& bytecode) {
    if (bytecode.code == op_return_undef) m_.push(m_.values.undefined());
    if (bytecode.code == op_tail_call || bytecode.code == op_tail_call_method) {
      m_.frame().returning = true;
      const bool has_result = run_instruction(m_, guesses_);
      m_.frame().returning = false;
      if (!has_result) return;
    }
    m_.end_run(bytecode.next);
    if (m_.frames.size() == 1) return give_result();
    const Frame& frame = m_.frame();
    const Value result = frame.link == JS_LINK_CONSTRUCTOR ? m_.slot(Frame::self) : m_.top();
    m_.state.slots.resize(frame.base);
    if (frame.link != JS_LINK_SETTER) m_.push(result);
    m_.state.run_start = m_.frames.rbegin()[1].run_start;
    returns.push_back(depart(m_));
  }

  void give_result() {
    const Source& source = function_.source;
    const Value value = m_.top();
    m_.state.slots = {value};
    m_.state.drop_lost_objects();
    m_.make_top(1);
    const Node result = m_.hand_over(m_.pop());
    if (function_.captured.any()) {
      m_.ir.call(Type::none, address_of(m_.engine.close_variables), {m_.runtime});
    }
    for (size_t i = 0; i < source.local_count(); ++i) {
      if (function_.captured[i])
        m_.hold(boxed(m_.load_anew(Width::i64, address_of_local(m_, i), 0)));
    }
    m_.sweep();
    m_.ir.store(Width::i64, m_.runtime, m_.engine.runtime.budget, m_.budget_left());
    m_.ir.give(result);
  }

  /// The end of a straight run.
  void jump(Edge edge, size_t instruction) {
    edge.state.run_start = m_.ir.i32(function_.code[instruction].pc);
    send(std::move(edge), instruction);
  }

  void send(Edge edge, size_t instruction) {
    const Locals& live = function_.live_at(instruction);
    const Value undefined = m_.values.undefined();
    for (size_t i = 0; i < function_.source.local_count(); ++i) {
      if (!live[i]) edge.state.slots[m_.frame().base + Frame::first_local + i] = undefined;
    }
    if (const auto block = graph_.block_at(instruction)) {
      arriving_[*block].push_back(std::move(edge));
    } else {
      leaving_.emplace_back(std::move(edge), instruction);
    }
  }

  /// The way out of a compiled loop is expected, seen or not.
  [[nodiscard]] bool is_unexpected(size_t instruction) const {
    return m_.job.speculates && !function_.sites[instruction].reached &&
           instruction >= graph_.blocks.front().first && instruction < graph_.blocks.back().end;
  }

  Machine& m_;
  Guesses& guesses_;
  const Function& function_;
  FlowGraph graph_;
  /// For each block.
  std::vector<std::vector<Edge>> arriving_;
  std::vector<std::pair<Edge, size_t>> leaving_;
};

}  // namespace

std::vector<Edge> walk(Machine& machine, Guesses& guesses, size_t first, size_t last) {
  return Walk(machine, guesses, first, last).returns;
}

}  // namespace gg::compiler
