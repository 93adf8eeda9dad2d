package org.mlir4j.fortran.acc;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.fortran.acc.attribute.Combination;
import org.mlir4j.fortran.acc.attribute.CombinationAttr;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;

/** The hand-written parts of the syntax of {@code acc.loop}. */
final class LoopSyntax {
  private LoopSyntax() {}

  /** The name of a compute construct. */
  public static final class Combined implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      for (Combination each : Combination.values()) {
        if (in.accept(keyword(each))) {
          arguments.setAttribute(0, Acc.combinationAttr(in.context(), each));
          return;
        }
      }
      throw in.expected("'kernels', 'parallel' or 'serial'");
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      out.print(keyword(((CombinationAttr) requireNonNull(arguments.attribute(0))).value()));
    }

    private static String keyword(Combination combination) {
      return switch (combination) {
        case KERNELS_LOOP -> "kernels";
        case PARALLEL_LOOP -> "parallel";
        case SERIAL_LOOP -> "serial";
      };
    }
  }

  /** The counters with their ranges, if there are any, and the region. */
  public static final class Control implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<Argument> counters = List.of();
      if (in.accept("control")) {
        counters = in.delimited('(', () -> in.typedArgument(false), ')');
        int argument = 1;
        for (String word : List.of("=", "to", "step")) {
          in.expect(word);
          in.expect('(');
          List<ValueName> names = in.operands();
          if (names.size() != counters.size()) {
            throw in.expected("a value for each counter");
          }
          arguments.setOperands(argument++, names);
          in.expect(':');
          arguments.setTypes(argument++, in.separated(in::type));
          in.expect(')');
        }
      }
      arguments.setRegions(0, List.of(in.region(counters)));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Region region = arguments.regions(0).getFirst();
      List<Value> counters = region.entry().arguments();
      if (!counters.isEmpty()) {
        out.print("control(").printSeparated(counters, counter -> Clause.printValue(out, counter));
        int argument = 1;
        for (String words : List.of(") = (", ") to (", ")  step (")) {
          out.print(words)
              .printValues(arguments.values(argument))
              .print(" : ")
              .printTypesOf(arguments.values(argument));
          argument += 2;
        }
        out.print(") ");
      }
      out.printRegion(region, false, true);
    }
  }
}
