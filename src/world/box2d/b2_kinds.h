// Part of b2_body.cpp: marks the tree with kinds of body, so that a search for pairs leaves out the
// branches that hold no partner.

void b2Body::SetKind(uint32 kind) {
  m_kind = kind;
  for (b2Fixture* f = m_fixtureList; f; f = f->m_next) {
    for (int32 i = 0; i < f->m_proxyCount; ++i) {
      m_world->m_contactManager.m_broadPhase.SetKinds(f->m_proxies[i].proxyId, kind);
    }
  }
}

void b2DynamicTree::SetKinds(int32 proxyId, uint32 kinds) {
  m_nodes[proxyId].kinds = kinds;
  for (int32 i = m_nodes[proxyId].parent; i != b2_nullNode; i = m_nodes[i].parent) {
    MergeKinds(m_nodes[i]);
  }
}

uint32 b2ContactManager::Partners(void* proxyUserData) {
  return m_contactFilter->Partners(((b2FixtureProxy*)proxyUserData)->fixture->GetBody());
}
