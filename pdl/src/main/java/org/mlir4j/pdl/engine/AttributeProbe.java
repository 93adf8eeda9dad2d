package org.mlir4j.pdl.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.pdl.interp.Checks;
import org.mlir4j.pdl.interp.Getters;

/**
 * The step that asks whether an op has an attribute, and branches. Where many of these follow each
 * other, it goes through the few attributes that the op has, and not through the many that are
 * asked for.
 */
final class AttributeProbe implements Step {
  private final Chain chain;
  private final int rank;
  private final int slot;
  private final String name;
  private final Step found;

  /** Probes of one op, of which each goes to the one of the next lower rank if it fails. */
  private record Chain(
      Value subject, int subjectSlot, Step exit, Map<String, AttributeProbe> probes) {}

  private AttributeProbe(Chain chain, int slot, String name, Step found) {
    this.chain = chain;
    this.slot = slot;
    this.name = name;
    this.found = found;
    rank = chain.probes.size();
  }

  /** The probe for an op and the terminator after it, if they are one. */
  static @Nullable Step of(Program program, Operation op) {
    if (!(op instanceof Getters.GetAttributeOp get
            && op.nextOp() instanceof Checks.IsNotNullOp test)
        || test.value() != get.attribute()
        || program.isNeededOnFailure(get.attribute())) {
      return null;
    }
    Step next = program.step(test.falseDest());
    Chain chain =
        next instanceof AttributeProbe last
                && last.chain.subject == get.inputOp()
                && last.rank == last.chain.probes.size() - 1
                && !last.chain.probes.containsKey(get.name())
            ? last.chain
            : new Chain(get.inputOp(), program.slot(get.inputOp()), next, new HashMap<>());
    AttributeProbe probe =
        new AttributeProbe(
            chain, program.slot(get.attribute()), get.name(), program.step(test.trueDest()));
    chain.probes.put(get.name(), probe);
    return probe;
  }

  @Override
  public Step run(Frame frame) {
    if (!(frame.slots[chain.subjectSlot] instanceof Operation op)) {
      return chain.exit;
    }
    AttributeProbe first = rank == 0 ? this : firstToSucceed(op);
    Attribute value = first == null ? null : op.attribute(first.name);
    if (first == null || value == null) {
      return chain.exit;
    }
    frame.slots[first.slot] = value;
    return first.found;
  }

  private @Nullable AttributeProbe firstToSucceed(Operation op) {
    AttributeProbe first = null;
    List<NamedAttribute> present = op.allAttributes();
    for (int i = 0; i < present.size(); i++) {
      AttributeProbe probe = chain.probes.get(present.get(i).name().value());
      if (probe != null && probe.rank <= rank && (first == null || probe.rank > first.rank)) {
        first = probe;
      }
    }
    return first;
  }
}
