// The part of b2World::SolveTOI that the patch `solver-and-impacts` replaces.
#pragma once

#include <box2d/b2_body.h>
#include <box2d/b2_contact.h>

#include <algorithm>

#include "base/arena_containers.hpp"

/// Finds the contact that a walk of the whole list would: the earliest impact and, of equal ones,
/// the first in the list. Timing a contact moves its bodies' sweeps, so those that must be timed
/// again are handed out in the list's order too. No contact is destroyed while it lives.
class b2ImpactQueue {
 public:
  explicit b2ImpactQueue(b2Meter* meter) : meter_(meter) {}

  /// For a caller that has numbered these contacts along the list from 0, and names with `Changed`
  /// those that need timing. Otherwise all are timed.
  void PassOver(b2Contact* list) { head_ = list; }

  /// An impact reached this contact.
  void Changed(b2Contact* contact) {
    meter_->charge(b2Cost::pair);
    changed_.push_back(contact);
  }

  /// The contacts of a sleeping body were passed over, and count once it wakes.
  void MayWake(b2Body* body) {
    if (body->IsAwake() || body->GetType() == b2_staticBody) return;
    for (b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
      Changed(edge->contact);
    }
  }

  /// Begins a walk over the new contacts, which head the list, and then the changed ones.
  b2Contact* FirstChanged(b2Contact* list) {
    old_head_ = std::exchange(head_, list);
    // Each batch is numbered below all before it, and counts up along the list.
    for (const b2Contact* contact = list; contact != old_head_; contact = contact->m_next) --order_;
    int32 order = order_;
    for (b2Contact* contact = list; contact != old_head_; contact = contact->m_next) {
      contact->m_toiOrder = order++;
    }
    std::sort(changed_.begin(), changed_.end(),
              [](const b2Contact* a, const b2Contact* b) { return a->m_toiOrder > b->m_toiOrder; });
    changed_.erase(std::unique(changed_.begin(), changed_.end()), changed_.end());
    in_new_ = true;
    return Next(list);
  }

  b2Contact* NextChanged(b2Contact* contact) { return Next(contact->m_next); }

  void Offer(b2Contact* contact, float time) {
    if (!(time < 1)) return;
    impacts_.push_back({.time = time, .contact = contact});
    std::push_heap(impacts_.begin(), impacts_.end());
  }

  /// Null if there is none.
  b2Contact* Earliest() {
    while (!impacts_.empty()) {
      const auto [time, contact] = impacts_.front();
      if (contact->IsEnabled() && contact->m_toiCount <= b2_maxSubSteps &&
          (contact->m_flags & b2Contact::e_toiFlag) != 0 && contact->m_toi == time) {
        return contact;
      }
      std::pop_heap(impacts_.begin(), impacts_.end());
      impacts_.pop_back();
    }
    return nullptr;
  }

 private:
  struct Impact {
    float time;
    b2Contact* contact;

    /// The later is the lesser, so that the heap's top is the earliest.
    bool operator<(const Impact& other) const {
      return time != other.time ? time > other.time : Order(contact) > Order(other.contact);
    }
  };

  static int32 Order(const b2Contact* contact) { return contact->m_toiOrder; }

  b2Contact* Next(b2Contact* in_list) {
    in_new_ = in_new_ && in_list != old_head_;
    if (in_new_) return in_list;
    if (changed_.empty()) return nullptr;
    b2Contact* contact = changed_.back();
    changed_.pop_back();
    return contact;
  }

  b2Meter* meter_;
  b2Contact* head_ = nullptr;
  b2Contact* old_head_ = nullptr;
  bool in_new_ = false;
  int32 order_ = 0;
  gg::Vector<b2Contact*> changed_;
  /// A heap. An entry that no longer holds is dropped when it comes to the top.
  gg::Vector<Impact> impacts_;
};
