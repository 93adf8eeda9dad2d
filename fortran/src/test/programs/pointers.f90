! Pointers: a linked list, sections as targets, and remapped bounds.
program pointers
  implicit none
  type node
    integer :: value
    type(node), pointer :: next => null()
  end type
  type(node), pointer :: head => null(), at
  integer, target :: cells(12)
  integer, pointer :: odd(:), matrix(:, :), shifted(:)
  integer :: i
  do i = 1, 4
    allocate(at)
    at = node(i * 10, head)
    head => at
  end do
  do while (associated(head))
    write(*, '(i3)', advance='no') head%value
    at => head%next
    deallocate(head)
    head => at
  end do
  print *
  cells = [(i, i = 1, 12)]
  odd => cells(1::2)
  odd = -odd
  matrix(0:2, 1:4) => cells
  shifted(5:) => cells(12:1:-3)
  print *, matrix(2, :), lbound(shifted), shifted(6)
  print *, associated(odd, cells(1::2)), associated(odd, cells), is_contiguous(odd)
end program
