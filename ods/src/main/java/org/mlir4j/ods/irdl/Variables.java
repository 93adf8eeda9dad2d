package org.mlir4j.ods.irdl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ods.irdl.Variable.Form;

/** The constraints of one type, attribute or op, loaded. */
final class Variables {
  private static final int DEEPEST = 200;
  private final Map<Value, Variable> byValue = new HashMap<>();
  private final SymbolTables tables;
  private final Bases bases;

  Variables(Definition owner, SymbolTables tables, Bases bases) {
    this.tables = tables;
    this.bases = bases;
    for (Operation op : owner.body().entry()) {
      if (op instanceof Constraint constraint) {
        byValue.put(constraint.output(), load(constraint));
      }
    }
  }

  int count() {
    return byValue.size();
  }

  /** The variables behind an op's operands. */
  List<Variable> usedBy(Operation user) {
    List<Variable> found = new ArrayList<>();
    for (Value value : user.allOperands()) {
      Variable variable = byValue.get(value);
      if (variable == null) {
        throw user.error("its operands must be constraints of the same definition");
      }
      found.add(variable);
    }
    return found;
  }

  private Variable load(Constraint op) {
    return switch (op) {
      case Constraint.IsOp is -> {
        Uniqued expected = Variable.subject(is.expected());
        yield variable(op, Form.ALL_OF, expected::equals, expected.toString());
      }
      case Constraint.BaseOp base -> {
        SymbolRefAttr reference = base.baseRef();
        String name =
            reference == null
                ? requireNonNull(base.baseName())
                : Bases.nameOf(Definition.resolve(op, reference, tables));
        yield variable(op, Form.ALL_OF, bases.test(op, name), "a " + name);
      }
      case Constraint.ParametricOp parametric -> {
        Definition.Parameterized base = Definition.resolve(op, parametric.baseType(), tables);
        String name = Bases.nameOf(base);
        if (base.parameters().size() != op.operandCount()) {
          throw op.error(
              "%s has %s parameter(s), not %s", name, base.parameters().size(), op.operandCount());
        }
        yield variable(op, Form.PARAMETERS, bases.test(op, name), "a " + name);
      }
      case Constraint.AnyOfOp _ -> variable(op, Form.ANY_OF, _ -> true, "one of its choices");
      case Constraint.CPredOp _ ->
          throw op.error("a C++ predicate cannot be run; state it with other constraints");
      default -> variable(op, Form.ALL_OF, _ -> true, "what its constraints allow");
    };
  }

  private Variable variable(Constraint op, Form form, Predicate<Uniqued> test, String description) {
    List<Variable> parts = usedBy(op);
    int depth = 1 + parts.stream().mapToInt(Variable::depth).max().orElse(0);
    if (depth > DEEPEST) {
      throw op.error("constraints cannot nest more than %s deep", DEEPEST);
    }
    return new Variable(count(), form, test, parts, depth, description);
  }
}
