package org.mlir4j.llvm.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;

/** A function, variable, alias or ifunc, as far as the top level of the file tells. */
final class Global {
  enum Kind {
    FUNCTION,
    VARIABLE,
    ALIAS,
    IFUNC
  }

  final Word name;
  Kind kind = Kind.FUNCTION;
  int offset;

  /** The parts of its op that need nothing from the rest of the file. */
  private @Nullable OpState state;

  private @Nullable SymbolRefAttr reference;
  @Nullable Type type;

  /** An initializer, what an alias stands for, a resolver, or a personality. */
  @Nullable Constant value;

  @Nullable String comdat;
  int addressSpace;
  final AttributeSet attributes = new AttributeSet();
  final List<MetadataNode.Attachment> attachments = new ArrayList<>(0);

  /** Null stands for a parameter without a name. */
  final List<@Nullable String> parameterNames = new ArrayList<>();

  /** Where its body starts, or -1. */
  int bodyStart = -1;

  int bodySize;

  /** The tags of the blocks whose address is taken. */
  final Map<Object, Attribute> tags = new HashMap<>();

  /** Where the address of each of those is first taken. */
  final Map<Object, Integer> addressedBlocks = new ConcurrentHashMap<>();

  private volatile @Nullable MemoryAccess memoryAccess;

  Global(Word name) {
    this.name = name;
  }

  void define(OpState parts) {
    state = parts;
  }

  void setSymbol(StringAttr symbol) {
    state().setAttribute("sym_name", symbol);
    reference = SymbolRefAttr.get(symbol);
  }

  OpState state() {
    return requireNonNull(state);
  }

  SymbolRefAttr reference() {
    return requireNonNull(reference);
  }

  boolean isIntrinsic() {
    return kind == Kind.FUNCTION && bodyStart < 0 && name.text.startsWith("llvm.");
  }

  MemoryAccess memoryAccess() {
    MemoryAccess known = memoryAccess;
    if (known == null) {
      known = MemoryAccess.of(attributes.flatten());
      memoryAccess = known;
    }
    return known;
  }
}
