#include "explorer/perception/sorts.hpp"

namespace gg::explorer {
namespace {

/// Past these, sorts are told apart by less: fading colours and numbered names have no end.
constexpr size_t sorts_by_look = 256;
constexpr size_t sorts_by_label = 512;

/// The greatest power of two that is not above `value`.
double power_under(double value) {
  return std::bit_cast<double>(std::bit_cast<uint64_t>(value) & (uint64_t{0x7ff} << 52));
}

Key look_of(const Piece& piece) {
  const Traits& traits = piece.traits();
  const Key key = key_of(piece.animated ? 0 : bits_of(traits.image_frame), traits.visible,
                         traits.active, traits.opacity > 0.5, piece.cells_digest,
                         piece.body == nullptr ? step_of(piece.pose().angle, 0.7854) & 7 : 0);
  return mix_text(mix_text(mix_text(key, traits.color), traits.image), traits.text);
}

}  // namespace

std::string_view label_of(const Piece& piece) {
  const Traits& traits = piece.traits();
  return traits.name.empty() && !traits.tags.empty() ? traits.tags.front() : traits.name;
}

double grain_of(const State& state, Space space) {
  const double pixels = std::max(state.rules->screen_width, state.rules->screen_height) / 24;
  return power_under(1.4 * (space == Space::screen ? pixels : pixels / state.screen.camera.zoom));
}

double grain_of(const Piece& piece, double of_space) {
  const Traits& traits = piece.traits();
  const double size =
      piece.shape == Shape::circle ? 2 * traits.radius : std::max(traits.width, traits.height);
  return size < 0.6 * of_space ? of_space / 2 : of_space;
}

Json rounded(double value) { return json_number(std::round(value * 100) / 100); }

Sort& Sorts::sort_of(const Piece& piece) {
  const Traits& traits = piece.traits();
  const std::string_view label = label_of(piece);
  const Key by_shape = key_of(piece.space, piece.shape, piece.body_kind(), traits.sensor);
  const Key by_label = mix_text(by_shape, label);
  Key by_look = by_label;
  if (piece.shape == Shape::text) {
    // A clock and a count of keys must not be one variable.
    by_look = mix(by_label, piece.birth_frame == 0 ? piece.id : bits_of(traits.text_size));
  } else if (label.empty()) {
    by_look = mix_text(mix_text(by_label, traits.image), traits.color);
  }
  for (const auto& [key, most] :
       {std::pair(by_look, sorts_by_look), std::pair(by_label, sorts_by_label),
        std::pair(by_shape, SIZE_MAX)}) {
    if (const auto found = numbers_.find(key); found != numbers_.end())
      return sorts_[found->second];
    if (sorts_.size() >= most) continue;
    numbers_.emplace(key, sorts_.size());
    break;
  }
  // A sort that appears later began with no members.
  const std::optional<double> initial = is_first_ ? std::nullopt : std::optional(0.0);
  const Source look = piece.shape == Shape::text ? Source::text : Source::board;
  return sorts_.emplace_back(Sort{.count = variables_->add(Source::count, initial),
                                  .layout = variables_->add(Source::board, initial),
                                  .look = variables_->add(look, initial)});
}

void Sorts::read(const State& state) {
  for (Sort& sort : sorts_) sort.members.clear();
  for (const Piece* piece : state.world.pieces()) sort_of(*piece).members.push_back(piece);
  is_first_ = false;

  const std::array grains{grain_of(state, Space::world), grain_of(state, Space::screen)};
  for (const Sort& sort : sorts_) {
    double count = 0;
    Key layout = 0;
    Key look = 0;
    Key previous = 0;
    bool is_uniform = true;
    for (const Piece* piece : sort.members) {
      if (!piece->traits().visible && piece->body == nullptr) continue;
      const double grain = grain_of(*piece, grains[static_cast<size_t>(piece->space)]);
      const Point at = piece->position();
      const Key place = key_of(step_of(at.x, grain), step_of(at.y, grain));
      const Key own = look_of(*piece);
      is_uniform = is_uniform && (count == 0 || own == previous);
      previous = own;
      count += piece->traits().visible ? 1 : 0;
      layout += place;
      look += mix(own, place);
    }
    variables_->set_number(sort.count, count);
    variables_->set_token(sort.layout, layout);
    // Where all look the same, moving them changes no look.
    variables_->set_token(sort.look, is_uniform ? previous : look);
  }
}

}  // namespace gg::explorer
