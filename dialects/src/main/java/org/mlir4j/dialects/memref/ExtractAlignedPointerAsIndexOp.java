/** The address of a buffer, from which a memref's offset counts. */
@Op("memref.extract_aligned_pointer_as_index")
@Format("$source `:` type($source) `->` type(results) attr-dict")
public abstract class ExtractAlignedPointerAsIndexOp extends Operation implements Pure {
  @Operand(BaseMemRefType.class) public abstract Value source();
  @Result(value = Is.Index.class, name = "aligned_pointer", label = "intptr") public abstract Value alignedPointer();
}
