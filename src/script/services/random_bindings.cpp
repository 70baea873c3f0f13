#include "script/calls/call.hpp"
#include "script/services/bindings.hpp"
#include "world/misuse.hpp"

namespace gg {
namespace {

constexpr Range safe_integer{.min = -0x1p53 + 1, .max = 0x1p53 - 1, .whole = true};
constexpr size_t longest_list = size_t{1} << 22;

Value integer(Call& call) {
  const double min = call.argument(0, "min").number(safe_integer);
  const double max = call.argument(1, "max").number(safe_integer);
  if (min > max) {
    throw Misuse(slip::range_reversed, {{"minimo", min}, {"maximo", max}});
  }
  return call.room.make.number(static_cast<double>(
      call.room.random().between(static_cast<int64_t>(min), static_cast<int64_t>(max))));
}

Value real(Call& call) {
  constexpr Range bound{.min = safe_integer.min, .max = safe_integer.max};
  const double min = call.argument(0, "min").number(bound);
  const double max = call.argument(1, "max").number(bound);
  if (min > max) throw Misuse(slip::range_reversed, {{"minimo", min}, {"maximo", max}});
  return call.room.make.number(min + ((max - min) * call.room.random().unit()));
}

Value choose(Call& call) {
  const Argument list = call.argument(0, "lista");
  const size_t size = list.size(1, longest_list);
  return list.at(static_cast<size_t>(call.room.random().below(size))).value();
}

/// Fisher and Yates, from the end.
Value shuffle(Call& call) {
  const Argument list = call.argument(0, "lista");
  Vector<Value> items(list.size(0, longest_list));
  call.room.budget.charge(Cost::shuffled_item.times(items));
  for (size_t i = 0; i < items.size(); ++i) items[i] = list.at(i).value();
  for (size_t count = items.size(); count > 1; --count) {
    std::swap(items[count - 1], items[static_cast<size_t>(call.room.random().below(count))]);
  }
  Value result = call.room.make.array();
  for (size_t i = 0; i < items.size(); ++i) result.set(i, std::move(items[i]));
  return result;
}

Value luck(Call& call) {
  const double chance = call.argument(0, "p").number(range::share);
  return call.room.make.boolean(call.room.random().unit() < chance);
}

constexpr std::array random_members{
    query("numero", [](Call& call) { return call.room.make.number(call.room.random().unit()); }),
    query("entero", integer),
    query("elegir", choose),
    query("mezclar", shuffle),
    query("suerte", luck),
    since(3, query("entre", real)),
};

}  // namespace

void install_random(Room& room) {
  room.api.set_global("azar", room.api.service("azar", random_members));
}

}  // namespace gg
