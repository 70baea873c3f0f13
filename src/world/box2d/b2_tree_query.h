// Part of b2_dynamic_tree.h: a query that tests both children of a node with no branch.

template <typename T>
inline int32 b2DynamicTree::Query(T* callback, const b2AABB& aabb, uint32 kinds) const {
  if (m_root == b2_nullNode) {
    return 1;
  }

  int32* stack = (int32*)__builtin_alloca((m_nodes[m_root].height + 2) * sizeof(int32));
  int32 count = 0;
  int32 visited = 0;
  const auto offer = [&, box = aabb](int32 nodeId) {
    const b2TreeNode& node = m_nodes[nodeId];
    stack[count] = nodeId;
    count += ((node.kinds & kinds) != 0) & !(box.lowerBound.x > node.aabb.upperBound.x) &
             !(box.lowerBound.y > node.aabb.upperBound.y) &
             !(node.aabb.lowerBound.x > box.upperBound.x) &
             !(node.aabb.lowerBound.y > box.upperBound.y);
    ++visited;
  };

  offer(m_root);
  while (count > 0) {
    const int32 nodeId = stack[--count];
    const b2TreeNode& node = m_nodes[nodeId];
    if (node.IsLeaf() == false) {
      offer(node.child1);
      offer(node.child2);
    } else if (callback->QueryCallback(nodeId) == false) {
      break;
    }
  }
  return visited;
}
