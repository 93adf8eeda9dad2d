package org.mlir4j.fortran.acc.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.mlir4j.fortran.acc.ComputeOp;
import org.mlir4j.fortran.acc.DataEntryOp;
import org.mlir4j.fortran.acc.DataOp;
import org.mlir4j.fortran.acc.DeclarationOp;
import org.mlir4j.fortran.acc.HostDataOp;
import org.mlir4j.fortran.acc.Privatizing;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Makes the code in compute constructs use the results of their data clauses, not the host's
 * variables.
 */
@PassDef(value = "openacc-legalize-data-values", on = "func.func")
public record LegalizeDataValues(
    @Option(
            value = "Use the device's variables; if false, use the host's in their place",
            byDefault = "true")
        boolean hostToDevice,
    @Option(
            value = "Apply the clauses of data constructs to the compute constructs inside them",
            byDefault = "true")
        boolean applyToAccDataConstruct)
    implements Pass {
  @Override
  public void run(Operation function, PassContext context) {
    function.walkPostOrder(op -> {
      if (op instanceof Privatizing construct) {
        List<Value> clauses =
            new ArrayList<>(
                op instanceof ComputeOp compute ? compute.dataClauseOperands() : List.of());
        clauses.addAll(construct.copies());
        replace(clauses, op::holds, op);
      } else if (applyToAccDataConstruct) {
        legalizeData(op);
      }
    });
  }

  private void legalizeData(Operation op) {
    if (op instanceof DataOp || op instanceof DeclarationOp.DeclareOp || op instanceof HostDataOp) {
      replace(
          op.allOperands(),
          user ->
              op.holds(user)
                  && (op instanceof HostDataOp || user.ancestor(ComputeOp.class) != null),
          op);
    } else if (op instanceof DeclarationOp.DeclareEnterOp enter) {
      Dominance dominance = new Dominance();
      List<Operation> exits = enter.token().users();
      replace(
          enter.dataClauseOperands(),
          user ->
              user.ancestor(ComputeOp.class) != null
                  && dominance.properlyDominates(enter, user)
                  && exits.stream().noneMatch(exit -> dominance.properlyDominates(exit, user)),
          op);
    }
  }

  private void replace(List<Value> clauses, Predicate<Operation> reaches, Operation construct) {
    Rewriter rewriter = new Rewriter(construct.context());
    for (Value clause : List.copyOf(clauses)) {
      if (clause.definingOp() instanceof DataEntryOp entry && entry.var().type() == clause.type()) {
        rewriter.replaceUsesIf(
            hostToDevice ? entry.var() : clause,
            hostToDevice ? clause : entry.var(),
            use -> use.owner() != construct && reaches.test(use.owner()));
      }
    }
  }
}
