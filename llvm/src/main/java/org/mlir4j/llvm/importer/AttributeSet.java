package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.mlir4j.ir.attribute.StringAttr;

/** The attributes of a function, a call, a parameter or a global, as they are written. */
final class AttributeSet {
  /** By keyword. A value is an attribute, or what {@link AttributeReader} made of the arguments. */
  final Map<String, Object> keywords = new HashMap<>();

  final Map<StringAttr, StringAttr> strings = new TreeMap<>();
  final List<AttributeSet> groups = new ArrayList<>(0);

  boolean isEmpty() {
    return keywords.isEmpty() && strings.isEmpty() && groups.isEmpty();
  }

  /** A copy that also holds what its groups hold. */
  AttributeSet flatten() {
    AttributeSet all = new AttributeSet();
    for (AttributeSet part : groups) {
      all.keywords.putAll(part.keywords);
      all.strings.putAll(part.strings);
    }
    all.keywords.putAll(keywords);
    all.strings.putAll(strings);
    return all;
  }
}
