package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.llvm.attribute.AliasScopeDomainAttr;

/** Converts type-based alias information, alias scopes and access groups. */
final class AliasMetadata {
  private final Unit unit;
  private final Map<MetadataNode, Attribute> types = new HashMap<>();
  private final Map<MetadataNode, Attribute> scopes = new HashMap<>();
  private final Map<MetadataNode, Attribute> groups = new HashMap<>();
  private final Nesting nesting = new Nesting();

  AliasMetadata(Unit unit) {
    this.unit = unit;
  }

  /** Null if the node is not a tag in the usual form. */
  @Nullable Attribute tag(MetadataNode node) {
    MetadataNode base = node.node(0);
    MetadataNode access = node.node(1);
    Long constant = node.count(3);
    if (base == null || access == null || node.size() > 4) {
      return null;
    }
    return unit.attribute("tbaa_tag")
        .set("base_type", type(base))
        .set("access_type", type(access))
        .set("offset", node.count(2))
        .set("constant", constant != null && constant != 0)
        .tryBuild();
  }

  private @Nullable Attribute type(MetadataNode node) {
    Attribute type = types.get(node);
    if (type != null) {
      return type;
    }
    if (!nesting.enter()) {
      throw node.tooDeep(unit);
    }
    type =
        node.size() <= 1
            ? unit.attribute("tbaa_root").set("id", node.string(0)).build()
            : node.string(0) == null ? null : descriptor(node);
    nesting.leave();
    if (type != null) {
      types.put(node, type);
    }
    return type;
  }

  private @Nullable Attribute descriptor(MetadataNode node) {
    List<Attribute> members = new ArrayList<>();
    for (int i = 1; i < node.size(); i += 2) {
      MetadataNode type = node.node(i);
      Attribute member =
          type == null
              ? null
              : unit.attribute("tbaa_member")
                  .set("type", type(type))
                  .set("offset", node.size() == 2 ? Long.valueOf(0) : node.count(i + 1))
                  .tryBuild();
      if (member == null) {
        return null;
      }
      members.add(member);
    }
    return unit.attribute("tbaa_type_desc")
        .set("id", node.string(0))
        .set("members", members)
        .build();
  }

  /** The scopes of a list, or null if one of them is malformed. */
  @Nullable List<Attribute> scopes(MetadataNode list) {
    List<Attribute> found = new ArrayList<>();
    for (MetadataNode scope : list.nodes()) {
      MetadataNode domain = scope.node(1);
      if (domain == null || !hasIdentity(scope) || !hasIdentity(domain)) {
        return null;
      }
      Attribute within =
          scopes.computeIfAbsent(domain, node -> identified("alias_scope_domain", node, 1).build());
      if (!(within instanceof AliasScopeDomainAttr)) {
        return null;
      }
      found.add(
          scopes.computeIfAbsent(
              scope, node -> identified("alias_scope", node, 2).set("domain", within).build()));
    }
    return found;
  }

  private static boolean hasIdentity(MetadataNode node) {
    return node.string(0) != null || node.equals(node.node(0));
  }

  private Parameters identified(String attribute, MetadataNode node, int description) {
    return unit.attribute(attribute)
        .set("id", node.string(0) != null ? node.string(0) : distinct())
        .set("description", node.string(description));
  }

  private Attribute distinct() {
    return new DistinctAttr(UnitAttr.get(unit.context));
  }

  /** The groups of an access: one node, or a list of them. */
  List<Attribute> declareGroups(MetadataNode node) {
    return members(node).stream()
        .map(group ->
            groups.computeIfAbsent(
                group, key -> unit.attribute("access_group").set("id", distinct()).build()))
        .toList();
  }

  /** Those among the groups that some access is in. */
  List<Attribute> usedGroups(MetadataNode node) {
    return members(node).stream().map(groups::get).filter(Objects::nonNull).toList();
  }

  private static List<MetadataNode> members(MetadataNode node) {
    return node.size() == 0 ? List.of(node) : node.nodes();
  }

  /** Whether the scopes of a list have been converted before. */
  boolean knowsScopes(MetadataNode list) {
    return scopes.keySet().containsAll(list.nodes());
  }
}
