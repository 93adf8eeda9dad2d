package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.definition.PropertyField;

/**
 * Writes the parts of an op. A hand-written {@link Operation#printSyntax} or {@link Directive} is
 * built from these methods.
 */
public final class OpPrinter extends Printer {
  private final Output scratch = new Output();
  private final List<NamedAttribute> shown = new ArrayList<>();
  final ValueNames names;
  final RegionPrinter regions = new RegionPrinter(this);
  final LineWriter lines = new LineWriter(this);

  OpPrinter(FileState file, ValueNames names) {
    super(file);
    this.names = names;
  }

  @Override
  public OpPrinter print(String text) {
    out.put(text);
    return this;
  }

  @Override
  public OpPrinter print(char c) {
    out.put(c);
    return this;
  }

  @Override
  public OpPrinter print(long number) {
    out.putDecimal(number);
    return this;
  }

  @Override
  public OpPrinter print(Uniqued value) {
    super.print(value);
    return this;
  }

  /** Writes a value's name. */
  public OpPrinter print(Value value) {
    lines.writeName(value);
    return this;
  }

  /** Writes a block's name. */
  public OpPrinter print(Block block) {
    return block.isAttached() ? print("^bb").print(block.index()) : print("^<unknown>");
  }

  /** Writes values' names with commas between them. */
  public OpPrinter printValues(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      print(i == 0 ? "" : ", ").print(values.get(i));
    }
    return this;
  }

  /** Writes values' types with commas between them. */
  public OpPrinter printTypesOf(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      print(i == 0 ? "" : ", ").print(values.get(i).type());
    }
    return this;
  }

  /** Writes a map's results over its operands, as in {@code %i + 1, symbol(%n)}. */
  public OpPrinter printAffineMap(AffineMap map, List<? extends Value> operands) {
    for (int i = 0; i < map.resultCount(); i++) {
      print(i == 0 ? "" : ", ");
      if (map.dimPosition(i) >= 0) {
        print(operands.get(map.dimPosition(i)));
        continue;
      }
      StringBuilder text = new StringBuilder();
      map.result(i)
          .print(
              text,
              dim -> nameOf(operands.get(dim)),
              symbol ->
                  "symbol(".concat(nameOf(operands.get(map.dimCount() + symbol))).concat(")"));
      print(text.toString());
    }
    return this;
  }

  private String nameOf(Value value) {
    scratch.clear();
    names.printUse(scratch, value);
    return scratch.toString();
  }

  /**
   * Writes {@code %name: type}, these attributes if there are any, and the location if those are
   * shown.
   */
  public OpPrinter printArgument(BlockArgument argument, List<NamedAttribute> attributes) {
    print(argument).print(": ").print(argument.type());
    // As upstream has it, these use aliases but do not call for them.
    if (!attributes.isEmpty()) {
      callingForNothing(() -> print(' ').printDictionary(attributes));
    }
    return printLocationOf(argument);
  }

  /** Writes something that uses only the aliases that other places call for. */
  void callingForNothing(Runnable writing) {
    call = Gap.Call.NONE;
    writing.run();
    call = Gap.Call.ALIAS;
  }

  /** Writes an argument's location, if those are shown. */
  public OpPrinter printLocationOf(Value argument) {
    if (file.options.locations) {
      mention(argument.location(), Gap.Call.ALIAS);
      argument.location().printInFull(print(' '));
    }
    return this;
  }

  /** Writes, after a space, the op's attributes other than these and defaults, if there are any. */
  public OpPrinter printAttributes(Operation op, String... spelled) {
    return printAttributes(" ", op, Arrays.asList(spelled));
  }

  /** As {@link #printAttributes}, after the keyword {@code attributes}. */
  public OpPrinter printAttributesWithKeyword(Operation op, List<String> spelled) {
    return printAttributes(" attributes ", op, spelled);
  }

  OpPrinter printAttributes(String prefix, Operation op, List<String> spelled) {
    shown.clear();
    OpDefinition definition = op.definition();
    for (int i = 0, count = definition.properties().size(); i < count; i++) {
      Attribute value = op.propertyAt(i);
      PropertyField property = definition.propertyAt(i);
      if (value != null && property.isWorthPrinting(value) && !spelled.contains(property.name())) {
        shown.add(new NamedAttribute(property.nameAttr(), value));
      }
    }
    if (op.hasDiscardableAttributes()) {
      for (NamedAttribute entry : op.discardableAttributes().entries()) {
        if (!spelled.contains(entry.name().value())) {
          shown.add(entry);
        }
      }
    }
    if (!shown.isEmpty()) {
      Collections.sort(shown);
      print(prefix).printDictionary(shown);
    }
    return this;
  }

  /** Writes a region in braces, with or without its first block's arguments and its terminators. */
  public OpPrinter printRegion(Region region, boolean withEntryArguments, boolean withTerminators) {
    regions.printRegion(region, withEntryArguments, withTerminators, false);
    return this;
  }

  /** Writes an op of a region here, without the names of its results or its location. */
  public OpPrinter printWithoutResults(Operation op) {
    regions.printOp(op, false);
    return this;
  }

  /** Ends the line, and indents the next as the op is. */
  public OpPrinter printNewline() {
    out.put('\n');
    out.putSpaces(regions.indent);
    return this;
  }

  /** Indents the lines that follow by more, or for a negative number fewer, levels. */
  public OpPrinter indent(int levels) {
    regions.indent += RegionPrinter.INDENT * levels;
    return this;
  }
}
