package org.mlir4j.fortran.transform;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.GlobalOp;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.rewrite.pass.PassContext;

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
  private static String plain(String name) {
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
  static void rename(
      Operation module, PassContext context, BiFunction<Operation, String, String> naming) {
    Map<StringAttr, StringAttr> renamed = renameSymbols(module, naming);
    if (renamed.isEmpty()) {
      context.preserveAll();
    } else {
      context.forEachPiece(module, piece -> renameUses(piece, renamed));
    }
  }

  /**
   * Gives symbols the names that they have in flang's object files, and returns the new name for
   * each old one.
   */
  public static Map<StringAttr, StringAttr> renameForLinking(Operation module) {
    return renameSymbols(
        module, (_, name) -> isExternal(name) ? external(name, true) : generated(name));
  }

  static String external(String name, boolean underscore) {
    return name.equals("_QC")
        ? "__BLNK__"
        : name.substring("_QP".length()) + (underscore ? "_" : "");
  }

  static String generated(String name) {
    return name.indexOf('.') >= 0 && name.startsWith("_Q") && !isExternal(name)
        ? plain(name)
        : name;
  }

  /** Makes the references in an op, and inside it, follow their symbols. */
  public static void renameUses(Operation root, Map<StringAttr, StringAttr> renamed) {
    UnaryOperator<SymbolRefAttr> change =
        reference ->
            reference.isFlat() && !renamed.containsKey(reference.leaf())
                ? reference
                : SymbolRefAttr.get(
                    reference.path().stream()
                        .map(step -> renamed.getOrDefault(step, step))
                        .toList());
    Nesting.runOnLargeStack(() -> root.walk(op -> SymbolUses.replaceIn(op, change)));
  }

  private static Map<StringAttr, StringAttr> renameSymbols(
      Operation module, BiFunction<Operation, String, String> naming) {
    Map<StringAttr, StringAttr> renamed = new HashMap<>();
    Deque<Operation> scopes = new ArrayDeque<>(List.of(module));

    while (!scopes.isEmpty()) {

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
    return renamed;
  }
}
