// Named properties. A guard looks at what a shape says, and never at its address, which a restore
// may give to another. So one site also serves all the shapes that begin alike.

#include <algorithm>

#include "compiler/translation/instructions.hpp"

namespace gg::compiler {
namespace {

// A shape has a word for each property, with its name above six bits of flags.
constexpr int flags_shift = 26;
constexpr uint32_t setter_offset = 4;

Node shape_of(Machine& m, Node object) {
  return m.load_address(Memory::structure, object, m.engine.object.shape);
}

/// Guards that a property is at `slot` with these of its flags, and gives where the values are.
Node properties_of(Machine& m, Node holder, JSAtom name, uint16_t slot, int mask, int flags) {
  Ir& ir = m.ir;
  const Node shape = shape_of(m, holder);
  m.guard(
      ir(Op::lt, ir.i32(slot), m.load(Memory::structure, Width::i32, shape, m.engine.shape.count)));
  const Node word =
      m.load(Memory::structure, Width::i64, shape, m.engine.shape.properties + (slot * value_size));
  const auto with_flags = [&](uint32_t atom, int bits) {
    return ir.i64(static_cast<int64_t>(uint64_t{atom} << 32) | (int64_t{bits} << flags_shift));
  };
  m.guard(ir(Op::eq, ir(Op::bit_and, word, with_flags(UINT32_MAX, mask)), with_flags(name, flags)));
  return m.load_address(Memory::structure, holder, m.engine.object.properties);
}

/// Guards that an object lacks a property, and gives its prototype, which may be null.
Node pass_over(Machine& m, Node object, JSAtom name, uint16_t exotic_class) {
  Ir& ir = m.ir;
  if (exotic_class != 0) {
    m.guard(ir(Op::eq, m.class_of(object), ir.i32(exotic_class)));
  } else {
    const Node flags = m.load(Memory::fixed, Width::u8, object, m.engine.object.flags);
    m.guard(ir(Op::is_zero, ir(Op::bit_and, flags, ir.i32(m.engine.is_exotic))));
  }
  const Node shape = shape_of(m, object);
  const Node bits = ir.i64(static_cast<int64_t>(JS_NameBits(name)));
  const Node names = m.load(Memory::structure, Width::i64, shape, m.engine.shape.names);
  m.guard(ir.either(ir(Op::ne, ir(Op::bit_and, names, bits), bits),
                    ir.ask(Type::i32, address_of(m.engine.lacks), {m.runtime, object, ir.i32(name)},
                           m.epoch(Memory::structure))));
  return m.load_address(Memory::structure, shape, m.engine.shape.prototype);
}

Unmade* unmade_object(Machine& m, const Value& value) {
  return m.state.contents_if(JS_UNMADE_OBJECT, value);
}

Value* field_of(Unmade* object, JSAtom name) {
  if (object == nullptr) return nullptr;
  const auto found = std::ranges::find(object->names, name);
  if (found == object->names.end()) return nullptr;
  return &object->fields[static_cast<size_t>(found - object->names.begin())];
}

/// Follows the site's one path, behind guards, to the holder or to the chain's end. 0 if it does
/// not suit the receiver, which must not have the property if it is unmade.
Node follow_path(Machine& m, const Value& receiver, JSAtom name) {
  const JSPath& path = m.site().path;
  if (m.site().many_paths || path.way == JS_WAY_NONE || path.way == JS_WAY_OTHER) return 0;
  if (path.receiver == m.engine.classes.string) {
    const bool suits = receiver.is(kind::text) && path.depth == 0;
    return suits ? m.prototype_of_class(path.receiver).node : 0;
  }
  const Unmade* unmade = unmade_object(m, receiver);
  if (unmade != nullptr ? path.depth == 0 || path.receiver != 0 : receiver.form != Form::object) {
    return 0;
  }
  Node object = unmade != nullptr ? unmade->origin.node : receiver.node;
  for (int depth = unmade != nullptr ? 1 : 0; depth < path.depth; ++depth) {
    object = pass_over(m, object, name, depth == 0 ? path.receiver : 0);
    if (depth + 1 < path.depth || path.way != JS_WAY_MISSING) m.guard(object);
  }
  if (path.way == JS_WAY_MISSING) m.guard(m.ir(Op::is_zero, object));
  return object;
}

Value accessor_of(Machine& m, Node holder, JSAtom name, uint32_t offset) {
  const uint16_t slot = m.site().path.slot;
  const Node properties = properties_of(m, holder, name, slot, JS_PROP_TMASK, JS_PROP_GETSET);
  const Node function = m.load_address(Memory::structure, properties, (slot * value_size) + offset);
  m.guard(function);
  return object(function);
}

bool has_seen_only(const Site& site, std::initializer_list<JSWay> ways) {
  int allowed = 1 << JS_WAY_NONE;
  for (const JSWay way : ways) allowed |= 1 << way;
  return site.path.way != JS_WAY_NONE && (site.ways & ~allowed) == 0;
}

/// A read that calls nothing.
std::optional<Value> plain_field(Machine& m, const Value& receiver, JSAtom name) {
  Ir& ir = m.ir;
  const Site& site = m.site();
  Unmade* unmade = unmade_object(m, receiver);
  if (const Value* field = field_of(unmade, name)) return *field;
  if (receiver.is(kind::text) && name == m.engine.atoms.length) {
    return integer(text_length(m, receiver));
  }
  if (!has_seen_only(site, {JS_WAY_DATA, JS_WAY_MISSING})) return std::nullopt;
  if (const Node holder = follow_path(m, receiver, name)) {
    if (site.path.way == JS_WAY_MISSING) return m.values.undefined();
    return own_field(m, holder, name, site.path.slot);
  }
  if (receiver.form != Form::object) return std::nullopt;
  const Node value = ir.ask(Type::i64, address_of(m.engine.peek_field),
                            {m.context, receiver.node, ir.i32(name)}, m.epoch(memory_of(name)));
  m.guard(ir(Op::ne, value, m.values.unset().node));
  return boxed(value);
}

/// Adds the top value to the unmade object under it, or changes that field.
void set_unmade_field(Machine& m, JSAtom name) {
  m.make_top(1);
  const Value value = m.pop();
  Unmade* object = unmade_object(m, m.top());
  if (Value* field = field_of(object, name)) {
    *field = value;
    return;
  }
  object->names.push_back(name);
  object->fields.push_back(value);
}

/// Whether the top value can go in the object under it, with that staying unmade.
bool fits_unmade(Machine& m, JSAtom name) {
  const Unmade* object = unmade_object(m, m.top(1));
  return object != nullptr && object->names.size() < JS_MAX_UNMADE_FIELDS && m.top() != m.top(1) &&
         m.engine.is_text(name);
}

/// A write that calls nothing. It pops the value.
bool put_plain_field(Machine& m, JSAtom name) {
  const Site& site = m.site();
  const Value receiver = m.top(1);
  if (fits_unmade(m, name) &&
      (field_of(unmade_object(m, receiver), name) != nullptr ||
       (site.has_one_path(JS_WAY_MISSING) && follow_path(m, receiver, name) != 0))) {
    set_unmade_field(m, name);
    return true;
  }
  if (receiver.form != Form::object || !has_seen_only(site, {JS_WAY_DATA})) return false;
  if (site.many_paths) {
    const Node field =
        m.ir.ask(Type::i32, address_of(m.engine.writable_field),
                 {m.context, m.values.box(receiver), m.ir.i32(name)}, m.epoch(Memory::structure));
    m.guard(field);
    m.overwrite(memory_of(name), field, 0, site.replaces_counted);
    return true;
  }
  const Node properties =
      properties_of(m, receiver.node, name, site.path.slot,
                    JS_PROP_TMASK | JS_PROP_WRITABLE | JS_PROP_LENGTH, JS_PROP_WRITABLE);
  m.overwrite(memory_of(name), properties, site.path.slot * value_size, site.replaces_counted);
  return true;
}

/// The holder of the accessor that the site calls, or 0.
Node holder_of_accessor(Machine& m, const Value& receiver, JSAtom name) {
  const bool suits = m.site().has_one_path(JS_WAY_ACCESSOR) && can_call_accessor(m) &&
                     field_of(unmade_object(m, receiver), name) == nullptr;
  return suits ? follow_path(m, receiver, name) : 0;
}

/// It pops the value, and `taken` more.
void store_by_engine(Machine& m, decltype(JSEngine::put_field) function, JSAtom name,
                     size_t taken) {
  m.make_visible(2);
  m.secure();
  const Node value = m.hand_over(m.pop());
  const Node outcome = m.call_engine(Effect::any, function,
                                     {m.context, m.values.box(m.top()), m.ir.i32(name), value});
  m.drop(taken);
  m.go_on(outcome);
}

}  // namespace

Value own_field(Machine& m, Node holder, JSAtom name, uint16_t slot) {
  const Node properties = properties_of(m, holder, name, slot, JS_PROP_TMASK, JS_PROP_NORMAL);
  return boxed(m.load(memory_of(name), Width::i64, properties, slot * value_size));
}

bool get_field(Machine& m, Guesses& guesses) {
  const auto name = static_cast<JSAtom>(m.bytecode().operand);
  const size_t taken = m.bytecode().code == op_get_field ? 1 : 0;
  if (m.top().form == Form::unmade && unmade_object(m, m.top()) == nullptr) {
    const Unmade* array = m.state.contents_if(JS_UNMADE_ARRAY, m.top());
    if (array != nullptr && name == m.engine.atoms.length) {
      m.replace(taken, integer(m.ir.i32(std::ssize(array->fields))));
      return true;
    }
    m.make_top(1);
    m.checkpoint();
  }
  const Value receiver = m.top();
  if (const std::optional<Value> value = plain_field(m, receiver, name)) {
    m.replace(taken, *value);
    return true;
  }
  if (const Node holder = holder_of_accessor(m, receiver, name)) {
    return call_function(m, guesses,
                         {.function = accessor_of(m, holder, name, 0),
                          .self = receiver,
                          .new_target = m.values.undefined(),
                          .argument_count = 0,
                          .operands = taken,
                          .link = JS_LINK_NESTED});
  }
  m.make_visible(1);
  const Node result = m.call_engine(Effect::any, m.engine.get_field,
                                    {m.context, m.values.box(m.top()), m.ir.i32(name)});
  m.replace(taken, m.hold(boxed(result)));
  m.go_on(result);
  return true;
}

bool put_field(Machine& m, Guesses& guesses) {
  const auto name = static_cast<JSAtom>(m.bytecode().operand);
  if (put_plain_field(m, name)) {
    m.drop(1);
    return true;
  }
  if (const Node holder = holder_of_accessor(m, m.top(1), name)) {
    return call_function(m, guesses,
                         {.function = accessor_of(m, holder, name, setter_offset),
                          .self = m.top(1),
                          .new_target = m.values.undefined(),
                          .argument_count = 1,
                          .operands = 2,
                          .link = JS_LINK_SETTER});
  }
  store_by_engine(m, m.engine.put_field, name, 1);
  return true;
}

void define_field(Machine& m) {
  const auto name = static_cast<JSAtom>(m.bytecode().operand);
  if (fits_unmade(m, name)) return set_unmade_field(m, name);
  if (!m.top(1).is(kind::object)) return m.interpret(Effect::any, 2, 1, 1);
  store_by_engine(m, m.engine.define_field, name, 0);
}

void access_private_field(Machine& m) {
  const bool reads = m.bytecode().code == op_get_private_field;
  const size_t depth = reads ? 1 : 2;
  m.make(m.top(depth));
  m.checkpoint();
  if (!m.site().reached || m.site().unusual || m.top(depth).form != Form::object)
    return m.interpret();
  const Node field =
      m.ir.ask(Type::i32, address_of(m.engine.private_field),
               {m.context, m.top(depth).node, m.values.box(m.top())}, m.epoch(Memory::structure));
  m.guard(field);
  if (reads) return m.replace(2, boxed(m.load(Memory::fields, Width::i64, field, 0)));
  m.drop(1);
  m.overwrite(Memory::fields, field, 0, true);
  m.drop(1);
}

void get_global(Machine& m) {
  const Site& site = m.site();
  if (!site.has_one_path(JS_WAY_DATA) || site.path.depth != 0 || site.unusual) return m.interpret();
  const Node lexicals = m.load_address(Memory::fixed, m.context, m.engine.context.lexicals);
  m.guard(m.ir(Op::is_zero,
               m.load(Memory::structure, Width::i32, shape_of(m, lexicals), m.engine.shape.count)));
  const Node globals = m.load_address(Memory::fixed, m.context, m.engine.context.globals);
  m.push(own_field(m, globals, static_cast<JSAtom>(m.bytecode().operand), site.path.slot));
}

}  // namespace gg::compiler
