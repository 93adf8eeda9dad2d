! Allocatable arrays and scalars: bounds, reallocation on assignment, move_alloc and failure.
program allocatables
  implicit none
  integer, allocatable :: a(:), b(:), grid(:, :), n
  character(:), allocatable :: text
  integer :: i, status
  allocate(a(-2:2), grid(0:1, 3))
  a = [(i * i, i = -2, 2)]
  print *, lbound(a), ubound(a), a
  a = [a, 9, 16]
  print *, lbound(a), size(a), sum(a)
  call move_alloc(a, b)
  print *, allocated(a), allocated(b), b(7)
  grid = reshape([(i, i = 1, 6)], [2, 3])
  print *, grid(1, :), shape(grid)
  allocate(b(3), stat=status)
  print *, status /= 0
  n = 42
  text = 'grow'
  text = text // 'ing'
  print *, n, len(text), text
  b = evens(4)
  print *, b, size(evens(0))
contains
  function evens(count) result(list)
    integer, intent(in) :: count
    integer, allocatable :: list(:)
    list = [(2 * i, i = 1, count)]
  end function
end program
