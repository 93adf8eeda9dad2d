package org.mlir4j.fortran.transform;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.GlobalOp;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;

/**
 * The names that flang gives to symbols: {@code _Q}, then each scope and the entity, each after a
 * capital that says what it is.
 */
public final class Names {
  private static final java.util.regex.Pattern EXTERNAL =
      java.util.regex.Pattern.compile("_Q(P[^A-Z]+|C[^A-Z]*)");
  private static final java.util.regex.Pattern DERIVED_TYPE =
      java.util.regex.Pattern.compile("(_Q.*?)T([^A-Z]+)((?:KN?\\d+)*)(?:UnboxProc)?");

  private Names() {}

  /**
   * Whether a name is that of an external procedure or a common block, which other compilers know
   * by a plainer one.
   */
  static boolean isExternal(String name) {
    return EXTERNAL.matcher(name).matches();
  }

  /** A name with no characters that an assembler might refuse. */
  static String plain(String name) {
    return name.replace('.', 'X');
  }

  /** The global that describes a derived type to the runtime, if the module has it. */
  public static @Nullable Operation descriptionOf(
      RecordType type, Function<String, @Nullable Operation> symbols) {
    java.util.regex.Matcher parts = DERIVED_TYPE.matcher(type.name());
    if (!parts.matches()) {
      return null;
    }
    String name =
        parts.group(1)
            + "E.dt."
            + parts.group(2)
            + parts.group(3).replace("KN", ".-").replace('K', '.');
    Operation found = symbols.apply(name);
    return found != null ? found : symbols.apply(plain(name));
  }

  /**
   * Renames the functions and the globals of a module, and of the modules in it, and all references
   * to them.
   */
  static void rename(Operation module, BiFunction<Operation, String, String> naming) {
    Map<StringAttr, StringAttr> renamed = new HashMap<>();
    Deque<Operation> scopes = new ArrayDeque<>(List.of(module));
    List<Operation> all = new ArrayList<>();
    while (!scopes.isEmpty()) {
      all.add(scopes.getFirst());
      for (Operation op : scopes.pop().regionAt(0).entry()) {
        if (op.has(SymbolScope.class) && !op.regionAt(0).isEmpty()) {
          scopes.add(op);
        } else if (op instanceof GlobalOp || op.has(FunctionLike.class)) {
          StringAttr old = op.as(Symbol.class).symbolName();
          StringAttr name = StringAttr.get(op.context(), naming.apply(op, old.value()));
          if (name != old) {
            renamed.put(old, name);
            op.setAttribute("sym_name", name);
          }
        }
      }
    }
    if (!renamed.isEmpty()) {
      for (Operation scope : all) {
        SymbolUses.replaceInside(
            scope,
            reference ->
                reference.isFlat() && !renamed.containsKey(reference.leaf())
                    ? reference
                    : SymbolRefAttr.get(
                        reference.path().stream()
                            .map(step -> renamed.getOrDefault(step, step))
                            .toList()));
      }
    }
  }
}
