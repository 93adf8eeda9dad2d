package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.acc.host.Access.Mode;
import org.mlir4j.fortran.attribute.VariableFlag;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Call;

/** What procedures do to their arguments, and whether they may run side by side. */
final class Callees {
  /** The functions of flang's run-time library that touch nothing but their arguments. */
  private static final Pattern RUNTIME =
      Pattern.compile(
          "_FortranA(?:Cpp)?(?:Assign|Allocatable|Pointer|Initialize|Destroy|Copy|ShallowCopy|Sum|Product|Maxval|Minval|Maxloc|Minloc|Findloc"
              + "|All|Any|Count|DotProduct|Matmul|Transpose|Norm2|Reshape|Spread|Cshift|Eoshift|Pack|Unpack|Size|Lbound|Ubound|IsContiguous"
              + "|Mod|Exponent|Fraction|Scale|Nearest|Spacing|Character|Index|Scan|Verify|Trim|Adjust|Repeat|Transfer|ReportFatal).*"
              + "|(?:c?(?:a?(?:sin|cos|tan)h?|exp|log|pow|sqrt|abs)|hypot|erfc?|tgamma|fmod|__div[sd]c3)f?|llvm\\..*");

  private static final int DEEPEST = 64;
  private static final Summary UNKNOWN = new Summary(true, false, List.of());
  private final SymbolTables symbols;
  private final IdentityHashMap<Operation, Summary> known = new IdentityHashMap<>();
  private int depth;

  /** A procedure may update each argument for which there is no mode. */
  record Summary(boolean isOrdered, boolean isRuntime, List<Mode> modes) {
    Mode modeOf(int position, Value argument) {
      if (isRuntime) {
        return argument.type() instanceof BaseBoxType || isLiteral(argument)
            ? Mode.READ
            : Mode.UPDATE;
      }
      return isLiteral(argument)
          ? Mode.READ
          : position < modes.size() ? modes.get(position) : Mode.UPDATE;
    }

    private static boolean isLiteral(Value argument) {
      return Access.rootOf(argument).definingOp() instanceof AddrOfOp global
          && global.symbol().toString().startsWith("@_QQ");
    }
  }

  Callees(SymbolTables symbols) {
    this.symbols = symbols;
  }

  Summary of(Operation call) {
    SymbolRefAttr name = call.as(Call.class).calledSymbol();
    if (name == null
        || depth == DEEPEST
        || !(symbols.resolve(call, name) instanceof FuncOp function)) {
      return UNKNOWN;
    }
    Summary summary = known.get(function);
    if (summary == null) { // A recursive call counts as unknown.
      known.put(function, UNKNOWN);
      depth++;
      summary = summarize(function);
      depth--;
      known.put(function, summary);
    }
    return summary;
  }

  private Summary summarize(FuncOp function) {
    if (function.functionBody().isEmpty()) {
      return RUNTIME.matcher(function.name()).matches()
          ? new Summary(false, true, List.of())
          : UNKNOWN;
    }
    Accesses accesses = new Accesses(function.functionBody(), this);
    List<Value> arguments = function.functionBody().entry().arguments();
    List<Mode> modes = new ArrayList<>(Collections.nCopies(arguments.size(), Mode.READ));
    boolean isOrdered = accesses.isOrdered;
    for (Access access : accesses.all) {
      if (access.mode() == Mode.READ) {
        continue;
      }
      int position = arguments.indexOf(Access.rootOf(access.address()));
      if (position < 0) {
        isOrdered |= access.changes() && !isOwn(access.address());
      } else if (access.changes()) {
        modes.set(
            position,
            Access.isDeclared(access.address(), VariableFlag.INTENT_OUT)
                ? Mode.WRITE
                : Mode.UPDATE);
      } else if (modes.get(position) == Mode.READ) {
        modes.set(position, Mode.ATOMIC);
      }
    }
    return new Summary(isOrdered, false, modes);
  }

  /**
   * Whether an address lies in what a call allocates for itself, and not in a global or in a
   * variable of its host.
   */
  private static boolean isOwn(Value address) {
    Operation source = Access.rootOf(address).definingOp();
    return source != null && Access.makesOwnMemory(source);
  }
}
