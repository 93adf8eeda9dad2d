package org.mlir4j.dialects.dlti;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Property;

/** Entries with distinct keys, written {@code <"key" = value, type = value>}. */
public abstract class EntriesAttr extends DialectAttribute {
  @Property
  public abstract List<DataLayoutEntryAttr> entries();

  /** The value for a string or a type, if there is one. */
  public final @Nullable Attribute lookup(Attribute key) {
    return entries().stream()
        .filter(entry -> entry.key() == key)
        .findAny()
        .map(DataLayoutEntryAttr::value)
        .orElse(null);
  }

  static List<DataLayoutEntryAttr> parseEntries(Parser in, boolean allowsTypes) {
    return in.delimited(
        '<',
        () -> {
          if (in.at('"') || (allowsTypes && in.atType())) {
            return DataLayoutEntryAttr.parsePair(in, '=');
          }
          int start = in.offset();
          if (in.attribute() instanceof DataLayoutEntryAttr entry) {
            return entry;
          }
          throw in.errorAt(start, "expected an entry, such as \"key\" = value");
        },
        '>');
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<')
        .printSeparated(
            entries(), entry -> out.print(entry.key()).print(" = ").print(entry.value()))
        .print('>');
  }

  @Override
  public void verifySelf() {
    Set<Attribute> keys = new HashSet<>();
    for (DataLayoutEntryAttr entry : entries()) {
      if (entry.key() instanceof StringAttr name && name.value().isEmpty()) {
        throw MlirException.of("a key cannot be empty");
      }
      if (!keys.add(entry.key())) {
        throw MlirException.of("the key %s is given twice", entry.key());
      }
    }
  }

  /** Throws unless there is an entry, and every key is a string. */
  final void verifyNamedEntries() {
    if (entries().isEmpty()
        || entries().stream().anyMatch(entry -> entry.key() instanceof TypeAttr)) {
      throw MlirException.of(
          "#%s needs one or more entries whose keys are strings", definition().name());
    }
  }
}
