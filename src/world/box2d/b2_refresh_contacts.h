// Part of b2_body.cpp: brings one body's contacts up to date, without all the others.

void b2Body::Refilter() {
  for (b2ContactEdge* edge = m_contactList; edge; edge = edge->next) {
    edge->contact->FlagForFiltering();
  }
  for (b2Fixture* f = m_fixtureList; f; f = f->m_next) {
    for (int32 i = 0; i < f->m_proxyCount; ++i) {
      m_world->m_contactManager.m_broadPhase.TouchProxy(f->m_proxies[i].proxyId);
    }
  }
}

void b2ContactManager::Update(b2Contact* c) { c->Update(m_contactListener); }
