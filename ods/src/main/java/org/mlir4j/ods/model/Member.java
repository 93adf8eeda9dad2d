package org.mlir4j.ods.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.format.Field;

/** A field of an op, a type or an attribute. */
public final class Member {
  /** Its role, name and arity. */
  public final Field field;

  /** What its author says of it. */
  public String summary = "";

  /** What it may hold. */
  public Constraint constraint = Constraint.ANY;

  /** For a property, how it is kept. */
  public Storage storage = Storage.ANY;

  /** For a property, its default, written as an attribute. */
  public @Nullable String byDefault;

  /** For operand groups, the property that holds their sizes. */
  public String groupSizes = "";

  /** What the op does to the memory behind it. */
  public final List<Effect> effects = new ArrayList<>(0);

  /** The field whose type gives this one's. */
  public @Nullable Member typeSource;

  /** How it gives it, if the two are not equal. */
  public @Nullable Derivation derivation;

  /** For a region, the fewest blocks. */
  public int minBlocks;

  /** For a region, the most blocks. */
  public int maxBlocks = Integer.MAX_VALUE;

  /**
   * A function of a type, whose Java calls that {@code source} and is valid where the guards hold.
   */
  public record Derivation(Term term, List<String> guards) {}

  private Member(Field field) {
    this.field = field;
  }

  /** Adds a field to the others of a record. */
  static Member add(
      Def owner, List<Member> members, Field.Role role, String name, Field.Arity arity) {
    if (find(members, name) != null) {
      throw owner.error("it has two fields named '%s'", name);
    }
    int index = 0;
    for (Member other : members) {
      index += other.field.role() == role ? 1 : 0;
    }
    members.add(new Member(new Field(role, name, arity, index)));
    return members.getLast();
  }

  static @Nullable Member find(List<Member> members, String name) {
    for (Member member : members) {
      if (member.name().equals(name)) {
        return member;
      }
    }
    return null;
  }

  static List<Field> fields(List<Member> members) {
    List<Field> fields = new ArrayList<>();
    for (Member member : members) {
      fields.add(member.field);
    }
    return fields;
  }

  /** What an op holds in this operand or result field. */
  public List<Value> values(Operation op) {
    return field.role() == Field.Role.OPERAND
        ? op.operandListField(field.index())
        : op.resultListField(field.index());
  }

  /** The name in formats. */
  public String name() {
    return field.name();
  }
}
