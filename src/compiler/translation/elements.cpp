// The elements of arrays and typed arrays, and `for…of`.

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

struct Layout {
  Width width;
  int shift;
};

/// By JSElement.
constexpr std::array<Layout, 10> layouts{{{Width::i64, 3},
                                          {Width::u8, 0},
                                          {Width::i8, 0},
                                          {Width::u8, 0},
                                          {Width::i16, 1},
                                          {Width::u16, 1},
                                          {Width::i32, 2},
                                          {Width::i32, 2},
                                          {Width::f32, 2},
                                          {Width::f64, 3}}};

Node element_at(Machine& m, Node array, Node index, uint16_t element) {
  const Node first = m.load_address(Memory::bounds, array, m.engine.object.elements);
  return m.ir(Op::add, first, m.ir(Op::shl, index, m.ir.i32(layouts[element].shift)));
}

/// The address of the element that the slots at `depth` and above it name, behind guards. 0 if the
/// site has no quick way.
Node checked_element(Machine& m, size_t depth) {
  const Site& site = m.site();
  if (!site.has_one_path(JS_WAY_DATA) || site.unusual) return 0;
  m.make(m.top(depth));
  m.checkpoint();
  const Value array = m.narrow(m.top(depth), kind::object);
  const Value index = m.narrow(m.top(depth - 1), kind::integer);
  if (array.form != Form::object || index.form != Form::integer) return 0;
  m.guard(m.ir(Op::eq, m.class_of(array.node), m.ir.i32(site.path.receiver)));
  m.guard(m.ir(Op::below, index.node, count_of(m, array.node)));
  return element_at(m, array.node, index.node, site.path.slot);
}

/// The elements of an unmade array, if `index` is a constant.
const std::vector<Value>* known_elements(Machine& m, const Value& array, const Value& index) {
  if (array.form != Form::unmade || !index.is(kind::integer) || index.form == Form::boxed ||
      !m.ir.constant(index.node)) {
    return nullptr;
  }
  const Unmade* contents = m.state.contents_if(JS_UNMADE_ARRAY, array);
  return contents != nullptr ? &contents->fields : nullptr;
}

std::optional<Value> known_element(Machine& m, const Value& array, const Value& index) {
  const std::vector<Value>* elements = known_elements(m, array, index);
  if (elements == nullptr) return std::nullopt;
  const auto at = static_cast<uint64_t>(*m.ir.constant(index.node));
  return at < elements->size() ? std::optional((*elements)[static_cast<size_t>(at)]) : std::nullopt;
}

/// As a typed array stores it. Every NaN has the same bits there.
Node stored_number(Machine& m, const Value& value, uint16_t element) {
  Ir& ir = m.ir;
  if (element == JS_ELEMENT_CLAMPED) {
    const Node low = ir.choose(ir(Op::lt, value.node, ir.i32(0)), ir.i32(0), value.node);
    return ir.choose(ir(Op::lt, ir.i32(UINT8_MAX), low), ir.i32(UINT8_MAX), low);
  }
  if (element < JS_ELEMENT_F32) return m.values.as_int32(value);
  const Node number = m.values.as_double(value);
  const Node is_number = ir(Op::eq, number, number);
  return element == JS_ELEMENT_F32
             ? ir.choose(is_number, ir(Op::bits32, number), ir.i32(0x7fc00000))
             : ir.choose(is_number, ir(Op::bits, number), ir.i64(0x7ff8000000000000));
}

Value cursor(Node index) { return {.form = Form::cursor, .kinds = kind::integer, .node = index}; }

/// Pushes what `for_of_next` gives at the end, when it also lets go of the iterator.
void push_end(State& state, Machine& m, size_t depth) {
  state.slots.rbegin()[static_cast<int>(depth)] = m.values.undefined();
  state.slots.push_back(m.values.undefined());
  state.slots.push_back(boolean(m.ir.i32(1)));
}

void push_next(Machine& m, Value value) {
  m.push(value);
  m.push(boolean(m.ir.i32(0)));
}

/// `depth` is that of the array, with its cursor above it.
std::optional<Edge> advance_cursor(Machine& m, size_t depth) {
  Ir& ir = m.ir;
  const Node index = m.top(depth - 1).node;
  std::optional<Edge> ended;
  std::optional<Value> value = known_element(m, m.top(depth), m.top(depth - 1));
  if (!value) {
    m.make(m.top(depth));
    m.checkpoint();
    // Once it has ended it is undefined, whose payload is an address that can be read.
    const Value& slot = m.top(depth);
    const Node is_open = m.values.has_kinds(slot, kind::object);
    const Node array = slot.form == Form::object ? slot.node : ir(Op::low, slot.node);
    const Node has_more = ir.both(is_open, ir(Op::below, index, count_of(m, array)));
    if (m.site().reached && !m.site().unusual) {
      m.guard(has_more);
    } else {
      // Past its elements, an array may still have holes.
      m.guard(ir.either(has_more, ir.choose(is_open, has_no_holes(m, array), ir.i32(1))));
      ended = depart_if(m, ir(Op::is_zero, has_more));
      push_end(ended->state, m, depth);
    }
    value = element_of(m, array, index);
  }
  m.charge(1);
  m.top(depth - 1) = cursor(ir(Op::add, index, ir.i32(1)));
  push_next(m, *value);
  return ended;
}

/// `depth` is that of the iterator, with its `next` above it.
Edge advance_iterator(Machine& m, size_t depth) {
  Ir& ir = m.ir;
  m.make_visible(0);
  const Value iterator = m.top(depth);
  const Node undefined = m.values.undefined().node;
  const Node result =
      m.call_engine(Effect::any, m.engine.iterate,
                    {m.context, m.values.box(iterator), m.values.box(m.top(depth - 1))});
  const Node has_ended = ir(Op::eq, result, m.values.unset().node);
  const Node has_thrown = ir(Op::eq, result, m.values.constant(JS_TAG_EXCEPTION));

  // The exit alone sees these. They borrow from the iterator and the result, which stay held.
  const Value value = m.hold(boxed(result));
  Value closed = iterator;
  closed.form = Form::boxed;
  closed.kinds = kind::value;
  closed.node = ir.choose(ir(Op::bit_or, has_ended, has_thrown), undefined, m.values.box(iterator));
  Value given = value;
  given.node = ir.choose(has_ended, undefined, result);
  m.top(depth) = closed;
  m.push(given);
  m.push(boolean(has_ended));
  m.go_on(result);
  m.drop(2);
  m.top(depth) = iterator;

  Edge ended = depart_if(m, has_ended);
  ended.state.let_go(value);
  push_end(ended.state, m, depth);
  push_next(m, value);
  return ended;
}

}  // namespace

Node count_of(Machine& m, Node array) {
  return m.load(Memory::bounds, Width::i32, array, m.engine.object.count);
}

Node has_no_holes(Machine& m, Node array) {
  const Node properties = m.load_address(Memory::structure, array, m.engine.object.properties);
  const Node length = m.load(memory_of(m.engine.atoms.length), Width::i64, properties, 0);
  return m.ir(Op::eq, length, m.values.box(integer(count_of(m, array))));
}

Value element_of(Machine& m, Node array, Node index) {
  return boxed(
      m.load(Memory::elements, Width::i64, element_at(m, array, index, JS_ELEMENT_VALUE), 0));
}

void get_element(Machine& m) {
  const size_t taken = m.bytecode().code == op_get_array_el ? 2 : 1;
  if (const auto known = known_element(m, m.top(1), m.top())) return m.replace(taken, *known);
  const Node address = checked_element(m, 1);
  if (address == 0) {
    m.make_visible(2);
    const Node result = m.call_engine(Effect::any, m.engine.get_element,
                                      {m.context, m.values.box(m.top(1)), m.values.box(m.top())});
    m.replace(taken, m.hold(boxed(result)));
    return m.go_on(result);
  }
  const uint16_t element = m.site().path.slot;
  const Node value = m.load(element == JS_ELEMENT_VALUE ? Memory::elements : Memory::numbers,
                            layouts[element].width, address, 0);
  m.replace(taken, element == JS_ELEMENT_VALUE ? boxed(value)
                   : element == JS_ELEMENT_U32 ? m.values.normal(m.ir(Op::unsigned_to_float, value))
                   : element >= JS_ELEMENT_F32 ? m.values.real(value)
                                               : integer(value));
}

void put_element(Machine& m) {
  const uint16_t element = m.site().path.slot;
  const bool suits = element == JS_ELEMENT_VALUE     ? true
                     : element == JS_ELEMENT_CLAMPED ? m.top().form == Form::integer
                                                     : m.top().is_numeric();
  const Node address = suits ? checked_element(m, 2) : 0;
  if (address == 0) return m.interpret();
  if (element == JS_ELEMENT_VALUE) {
    m.overwrite(Memory::elements, address, 0, m.site().replaces_counted);
  } else {
    const Width width = element == JS_ELEMENT_F64 ? Width::i64 : layouts[element].width;
    m.store(Memory::numbers, width, address, 0, stored_number(m, m.pop(), element));
  }
  m.drop(2);
}

void start_iterating(Machine& m) {
  const Value& array = m.top();
  const bool is_literal = m.state.contents_if(JS_UNMADE_ARRAY, array) != nullptr;
  if (!m.site().reached || m.site().unusual || (array.form != Form::object && !is_literal)) {
    m.interpret();
    m.top() = m.values.marker(0);
    return;
  }
  // A literal has only what it inherits, and the prototype of arrays is an array too.
  const Node like_it = is_literal ? m.prototype_of_class(m.engine.classes.array).node : array.node;
  m.guard(m.ir.ask(Type::i32, address_of(m.engine.iterates_plainly), {m.context, like_it},
                   m.new_epoch()));
  // The call of `values`, and its iterator.
  m.charge(1 + JS_OBJECT_COST);
  m.push(cursor(m.ir.i32(0)));
  m.push(m.values.marker(0));
}

std::optional<Edge> iterate(Machine& m) {
  const size_t depth = 2 + static_cast<size_t>(m.bytecode().operand);
  if (m.top(depth - 1).form == Form::cursor) return advance_cursor(m, depth);
  return advance_iterator(m, depth);
}

void stop_iterating(Machine& m) {
  if (m.top(2).is(kind::undefined)) return m.drop(3);
  if (m.top(1).form != Form::cursor) return m.interpret();
  m.guard(m.ir.ask(Type::i32, address_of(m.engine.closes_plainly), {m.context},
                   m.epoch(Memory::structure)));
  m.drop(3);
}

}  // namespace gg::compiler
