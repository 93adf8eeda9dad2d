package org.mlir4j.llvm.exporter;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.SymbolRefAttr;

/** A run of globals or functions that one thread writes, and what they need declared. */
final class Section {
  final Symbols symbols;

  /** Only the gaps of the text may use it. */
  final Metadata metadata;

  final Text out = new Text();
  final TypeNames types = new TypeNames();
  final ConstantWriter constants = new ConstantWriter(out, types);

  /** The declaration of each intrinsic that is called; empty if it is called with several types. */
  final Map<String, String> intrinsics = new LinkedHashMap<>();

  /** How each intrinsic op is called, by its definition, types and immediates. */
  final Map<List<@Nullable Object>, String> callees = new HashMap<>();

  final OpKinds kinds = new OpKinds();

  Section(Symbols symbols, Metadata metadata) {
    this.symbols = symbols;
    this.metadata = metadata;
  }

  /**
   * Declares a function that the module need not have, and returns its type and name as a call has
   * them. A null result is void.
   */
  String declare(Context context, String name, @Nullable Type result, List<String> parameters) {
    String returned = result == null ? "void" : types.of(result);
    String callee = Quoting.global(SymbolRefAttr.get(context, name));
    String list = "(" + String.join(", ", parameters) + ")";
    declare(name, "declare " + returned + " " + callee + list);
    return returned + (parameters.contains("...") ? " " + list + " " : " ") + callee;
  }

  void declare(String name, String declaration) {
    intrinsics.merge(name, declaration, (a, b) -> a.equals(b) ? a : "");
  }
}
