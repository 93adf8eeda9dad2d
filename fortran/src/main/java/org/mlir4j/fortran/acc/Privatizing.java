package org.mlir4j.fortran.acc;

import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;

/** A construct whose gangs or iterations have their own copies of variables. */
public interface Privatizing {
  /** The results of {@code acc.private}. */
  OperandRange privateOperands();

  /** The results of {@code acc.firstprivate}. */
  OperandRange firstprivateOperands();

  /** The results of {@code acc.reduction}. */
  OperandRange reductionOperands();

  /** The code that uses the copies. */
  Region region();

  /** All the copies. */
  default List<Value> copies() {
    return Stream.of(privateOperands(), firstprivateOperands(), reductionOperands())
        .<Value>flatMap(List::stream)
        .toList();
  }
}
