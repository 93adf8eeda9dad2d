func.func private @printMemrefI32(memref<*xi32>)
memref.global "private" @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
memref.global "private" constant @shape : memref<2xindex> = dense<[6, 2]>

func.func @show(%m: memref<?x?xi32, strided<[?, ?], offset: ?>>) {
  %u = memref.cast %m : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<*xi32>
  call @printMemrefI32(%u) : (memref<*xi32>) -> ()
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %grid = memref.get_global @grid : memref<3x4xi32>
  %part = memref.subview %grid[%c1, %c1] [%c2, %c2] [%c1, %c2] : memref<3x4xi32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  call @show(%part) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> ()
  %turned = memref.transpose %part (i, j) -> (j, i) : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  call @show(%turned) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> ()

  %dense = memref.alloc(%c2, %c2) : memref<?x?xi32>
  memref.copy %turned, %dense : memref<?x?xi32, strided<[?, ?], offset: ?>> to memref<?x?xi32>
  %flat = memref.collapse_shape %dense [[0, 1]] : memref<?x?xi32> into memref<?xi32>
  %second = memref.load %flat[%c1] : memref<?xi32>
  vector.print %second : i32
  %longer = memref.realloc %flat(%c5) : memref<?xi32> to memref<?xi32>
  %third = memref.load %longer[%c2] : memref<?xi32>
  vector.print %third : i32

  %column = memref.subview %grid[0, 2] [3, 1] [1, 1] : memref<3x4xi32> to memref<3xi32, strided<[4], offset: 2>>
  %bottom = memref.load %column[%c2] : memref<3xi32, strided<[4], offset: 2>>
  vector.print %bottom : i32
  %base, %offset, %size, %stride = memref.extract_strided_metadata %column : memref<3xi32, strided<[4], offset: 2>> -> memref<i32>, index, index, index
  %again = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size, %c2], strides: [%stride, %c1] : memref<i32> to memref<?x?xi32, strided<[?, ?], offset: ?>>
  call @show(%again) : (memref<?x?xi32, strided<[?, ?], offset: ?>>) -> ()

  %cube = memref.expand_shape %grid [[0], [1, 2]] output_shape [3, 2, 2] : memref<3x4xi32> into memref<3x2x2xi32>
  %corner = memref.load %cube[%c2, %c1, %c0] : memref<3x2x2xi32>
  vector.print %corner : i32
  %shape = memref.get_global @shape : memref<2xindex>
  %tall = memref.reshape %grid(%shape) : (memref<3x4xi32>, memref<2xindex>) -> memref<?x?xi32>
  %last = memref.load %tall[%c5, %c1] : memref<?x?xi32>
  vector.print %last : i32
  %unranked = memref.cast %tall : memref<?x?xi32> to memref<*xi32>
  %rank = memref.rank %unranked : memref<*xi32>
  %rows = memref.dim %unranked, %c0 : memref<*xi32>
  vector.print %rank : index
  vector.print %rows : index
  return
}
