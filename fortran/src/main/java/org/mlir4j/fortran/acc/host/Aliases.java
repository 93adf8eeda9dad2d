package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.BoxAddrOp;
import org.mlir4j.fortran.DeclareOp;
import org.mlir4j.fortran.EmboxOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.ReboxOp;
import org.mlir4j.fortran.acc.Privatizing;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;

/**
 * Makes every name of a variable mean its private copy inside a construct. flang leaves some that
 * lead to the original.
 */
final class Aliases {
  private final Value variable;
  private final Value copy;
  private final Builder b;

  private Aliases(Value copy, Builder b) {
    this.copy = copy;
    this.b = b;
    variable = Copy.clauseOf(copy).var();
  }

  static void redirect(Operation op, Privatizing construct) {
    List<Value> copies = construct.copies();
    Region region = construct.region();
    if (copies.isEmpty() || region.isEmpty()) {
      return;
    }
    Builder b = new Builder(op.context()).locateAt(op).insertAtStart(region.entry());
    Map<Value, Value> byBase = new HashMap<>();
    
    copies.forEach(copy -> byBase.put(baseOf(Copy.clauseOf(copy).var()), copy));
    Set<Value> names = region.capturedValues();
names.removeIf(name -> !byBase.containsKey(baseOf(name)));
if (names.isEmpty()) { return; }
// The ops that are about to be added keep the names that they are built from.
List<Use> uses = new ArrayList<>();
region.walk(user -> {
  for (int i = 0; i < user.operandCount(); i++) {
    if (names.contains(user.operandAt(i))) { uses.add(user.useAt(i)); }
  }
});
Cloner inCopies = new Cloner();
for (Value name : names) { inCopies.map(name, new Aliases(requireNonNull(byBase.get(baseOf(name))), b).inCopy(name)); }
uses.forEach(use -> use.set(inCopies.get(use.value())));
  }

  /** The name from which another name for all of the same variable is made. */
  private static @Nullable Value wholeOf(Value name) {
    Operation op = name.definingOp();
    return op instanceof DeclareOp
            || op instanceof BoxAddrOp
            || (op instanceof EmboxOp embox && embox.slice() == null)
            || (op instanceof ReboxOp rebox && rebox.slice() == null)
        ? Access.sourceOf(name)
        : null;
  }

  private static Value baseOf(Value name) {
    Value base = name;
    for (Value next = wholeOf(base); next != null; next = wholeOf(base)) {
      base = next;
    }
    return base;
  }

  private Value inCopy(Value name) {
    Value source = wholeOf(name);
    if (name == variable) {
      return copy;
    }
    if (name.type() instanceof AddressType) {
      return Fir.cast(
          b,
          name.type(),
          copy.type() instanceof BaseBoxType box ? Fir.boxAddr(b, box.addressType(), copy) : copy);
    }
    if (source != null) {
      return b.clone(requireNonNull(name.definingOp()), new Cloner().map(source, inCopy(source)))
          .resultAt(0);
    }
    return name.type() == copy.type() ? copy : name;
  }
}
