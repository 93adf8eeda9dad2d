package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.llvm.attribute.AccessGroupAttr;
import org.mlir4j.llvm.attribute.AliasScopeAttr;
import org.mlir4j.llvm.attribute.AliasScopeDomainAttr;
import org.mlir4j.llvm.attribute.LoopAnnotationAttr;
import org.mlir4j.llvm.attribute.MmraTagAttr;
import org.mlir4j.llvm.attribute.TbaaRootAttr;
import org.mlir4j.llvm.attribute.TbaaTagAttr;
import org.mlir4j.llvm.attribute.TbaaTypeDescriptorAttr;
import org.mlir4j.llvm.debug.DICompileUnitAttr;
import org.mlir4j.llvm.debug.DICompositeTypeAttr;
import org.mlir4j.llvm.debug.DIGlobalVariableExpressionAttr;
import org.mlir4j.llvm.debug.DINullTypeAttr;
import org.mlir4j.llvm.debug.DIScopeAttr;
import org.mlir4j.llvm.debug.DISubprogramAttr;

/**
 * The numbered metadata of a module. A node is numbered when it is first named and spelled at the
 * end, so cycles and long chains need no recursion. One thread uses it.
 */
final class Metadata {
  /** Each node's text, or the attribute that it stands for. */
  private final List<Object> nodes = new ArrayList<>();

  private final Map<Object, Integer> numbers = new HashMap<>();
  private final Map<DICompileUnitAttr, Set<DIGlobalVariableExpressionAttr>> globals =
      new HashMap<>();

  /** The name of the node with this text. */
  String node(String text) {
    return name(number(text, text));
  }

  String tuple(String operands) {
    return node("!{" + operands + "}");
  }

  /** The name of the node that an attribute stands for. */
  String of(Attribute attribute) {
    if (attribute instanceof DINullTypeAttr) {
      return "null";
    }
    Attribute id =
        attribute instanceof DICompositeTypeAttr type
            ? type.recId()
            : attribute instanceof DISubprogramAttr function ? function.recId() : null;
    int number = number(id != null ? id : attribute, attribute);
    if (id != null && nodes.get(number) instanceof Attribute first && isSelfReference(first)) {
      nodes.set(number, attribute);
    }
    return name(number);
  }

  private static boolean isSelfReference(Attribute attribute) {
    return (attribute instanceof DICompositeTypeAttr type && type.isRecSelf())
        || (attribute instanceof DISubprogramAttr function && function.isRecSelf());
  }

  String list(List<? extends Attribute> attributes) {
    return tuple(attributes.stream().map(this::of).collect(Collectors.joining(", ")));
  }

  String oneOrList(List<? extends Attribute> attributes) {
    return attributes.size() == 1 ? of(attributes.getFirst()) : list(attributes);
  }

  /** As {@link #of}, and lists the variable in its compile unit. */
  String global(DIGlobalVariableExpressionAttr global) {
    DIScopeAttr scope = global.variable().scope();
    while (scope != null && !(scope instanceof DICompileUnitAttr)) {
      scope = DebugNodes.around(scope);
    }
    if (scope instanceof DICompileUnitAttr unit) {
      globals.computeIfAbsent(unit, _ -> new LinkedHashSet<>()).add(global);
    }
    return of(global);
  }

  List<DIGlobalVariableExpressionAttr> globalsOf(DICompileUnitAttr unit) {
    return List.copyOf(globals.getOrDefault(unit, Set.of()));
  }

  private int number(Object key, Object node) {
    Integer known = numbers.putIfAbsent(key, nodes.size());
    if (known != null) {
      return known;
    }
    nodes.add(node);
    return nodes.size() - 1;
  }

  private static String name(int number) {
    return "!".concat(Integer.toString(number));
  }

  static String string(String text) {
    return "!".concat(Quoting.string(text));
  }

  static String integers(int[] numbers) {
    return Arrays.stream(numbers).mapToObj(each -> "i32 " + each).collect(Collectors.joining(", "));
  }

  /** Writes the named metadata, and all nodes. */
  void write(Text out, Map<String, List<String>> named) {
    List<String> units = new ArrayList<>();
    List<Integer> selfReferences = new ArrayList<>();
    // A reference to a recursive node waits for the node itself, which may be met later.
    for (int next = 0; next < nodes.size() || !selfReferences.isEmpty(); ) {
      boolean waited = next == nodes.size();
      int number = waited ? takeBest(selfReferences) : next++;
      if (nodes.get(number) instanceof Attribute attribute) {
        if (!waited && isSelfReference(attribute)) {
          selfReferences.add(number);
          continue;
        }
        if (attribute instanceof DICompileUnitAttr) {
          units.add(name(number));
        }
        nodes.set(number, spell(attribute, name(number)));
      }
    }
    out.put('\n');
    if (!units.isEmpty()) {
      out.put("!llvm.dbg.cu = !{").put(String.join(", ", units)).put("}\n");
    }
    named.forEach((name, operands) ->
        out.put('!').put(name).put(" = !{").put(String.join(", ", operands)).put("}\n"));
    out.put('\n');
    for (int i = 0; i < nodes.size(); i++) {
      out.put('!').put(i).put(" = ").put((String) nodes.get(i)).put('\n');
    }
  }

  private int takeBest(List<Integer> waiting) {
    int index = waiting.size() - 1;
    while (index > 0 && isSelfReference((Attribute) nodes.get(waiting.get(index)))) {
      index--;
    }
    int number = waiting.get(index);
    waiting.subList(index, index + 1).clear();
    return number;
  }

  private String spell(Attribute attribute, String self) {
    return switch (attribute) {
      case AccessGroupAttr _ -> "distinct !{}";
      case AliasScopeDomainAttr domain -> identified(domain.id(), self, "", domain.description());
      case AliasScopeAttr scope ->
          identified(scope.id(), self, ", " + of(scope.domain()), scope.description());
      case TbaaRootAttr root -> identified(root.id(), self, "", null);
      case TbaaTypeDescriptorAttr type ->
          "!{"
              + string(type.id())
              + type.members().stream()
                  .map(member -> ", " + of(member.type()) + ", i64 " + member.offset())
                  .collect(Collectors.joining())
              + "}";
      case TbaaTagAttr tag ->
          "!{"
              + of(tag.baseType())
              + ", "
              + of(tag.accessType())
              + ", i64 "
              + tag.offset()
              + (tag.isConstant() ? ", i64 1}" : "}");
      case MmraTagAttr tag -> "!{" + string(tag.prefix()) + ", " + string(tag.suffix()) + "}";
      case LoopAnnotationAttr loop -> new LoopNode(this, self).of(loop);
      default -> new DebugNodes(this).of(attribute);
    };
  }

  /** A node that its name sets apart, or else its reference to itself. */
  private static String identified(
      @Nullable Attribute id, String self, String rest, @Nullable StringAttr description) {
    return (id instanceof StringAttr name ? "!{!" + Quoting.string(name) : "distinct !{" + self)
        + rest
        + (description == null ? "" : ", !" + Quoting.string(description))
        + "}";
  }
}
